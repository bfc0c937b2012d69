export const CLOSE = {
  left: 4000,
  /** The host removed a person, sent the watchers away, or turned a knock away. */
  removed: 4001,
  replaced: 4002,
  full: 4003,
  noSuchRoom: 4004,
  silent: 4005,
  noHello: 4006,
  flood: 1008,
  tooLarge: 1009,
  /** The room threw. */
  trouble: 1011,
} as const;

/** The reason that goes with `replaced` when it is the seat that has moved, and not a tab that is one too many. */
export const SEAT_TAKEN = "Another device has this seat now.";

/** The reason that goes with `removed` when a watcher is put out only so that the owner can choose to let it in. */
export const KNOCK_AGAIN = "The room has photos now. Knock to watch.";

/** After these a client stays away. After any other it reconnects, with back-off. */
export function isFinal(code: number): boolean {
  return code >= CLOSE.left && code <= CLOSE.noSuchRoom;
}
