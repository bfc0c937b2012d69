export const LIMITS = {
  /** A socket message, or the body of a request. */
  bytes: 4096,
  /** A `set-deck` message. The largest deck fits. */
  deckBytes: 262_144,
  /** Arrays and objects inside one another. */
  nesting: 8,
  /** Present at once, guests included. Only the host, or a player in the running game, can return to a full room. */
  people: 100,
  /** On one person's device, beside that person. */
  guests: 7,
  bots: 3,
  /** In one game in turns, bots included. A replay link holds no more. */
  seats: 33,
  watchers: 500,
  connectionsPerPerson: 4,
  nameCharacters: 20,
  nameBytes: 400,
  leavesAndRenamesPerMinute: 10,
  /** The oldest is forgotten when there are more. */
  barredTokens: 200,
  /** In the evening's standings, of those whom the room has forgotten. The last of them goes when there are more. */
  formerMembersInStandings: 30,
  /** A room is deleted this long after its last activity. */
  idleHours: 24,
} as const;
