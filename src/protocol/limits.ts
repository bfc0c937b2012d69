export const LIMITS = {
  /** A socket message, or the body of a request. */
  bytes: 4096,
  /** A `set-deck` message. */
  deckBytes: 262_144,
  /** A request that brings artwork, and one that asks for it. */
  uploadBytes: 3_500_000,
  artworkRequestBytes: 16_384,
  spareCopyBytes: 1_000_000,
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
  /** Members, absent ones too. Past this, a newcomer makes the room forget the absent one who has least to lose. */
  remembered: 300,
  /** Waiting at the door of a locked room. */
  knocks: 100,
  /** A room is deleted this long after its last activity. */
  idleHours: 24,
  /** A room that is kept lasts this long from its last activity, and any room from when a game in it closes. */
  keptDays: 30,
  /** How far ahead a game may close. */
  openDays: 30,
  /** Of a deck that is played whole. */
  pairsInAGo: 300,
} as const;

/** A spare copy that nobody has used for this long is deleted. Browsers keep no cookie for longer. */
export const SPARE_COPY_DAYS = 400;

/** In a game that is played any time, a page shows a board for so many milliseconds into a silence, and they count. */
export const BOARD_SHOWN_UNHEARD = 4000;
