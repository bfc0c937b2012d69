export const LIMITS = {
  /** A socket message, or the body of a request. */
  bytes: 4096,
  /** Arrays and objects inside one another. */
  nesting: 8,
  people: 30,
  bots: 3,
  watchers: 500,
  connectionsPerPerson: 4,
  nameCharacters: 20,
  nameBytes: 400,
} as const;
