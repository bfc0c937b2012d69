/** What one room has used since its server started. */
export interface Tally {
  /** Requests to the worker from the room's address. */
  workerRequests: number;
  /** Calls and upgrades that reached the object. */
  objectRequests: number;
  /** Socket messages and closes. */
  messages: number;
  alarms: number;
  /** Alarms after which the stored room was as before. */
  idleAlarms: number;
  /** Runs of the constructor. */
  wakeUps: number;
  /** Events after which the stored room was different. */
  changes: number;
  rows: number;
  /** With a timer running, which is billed. Only the wound worker counts it. */
  millisecondsAwake: number;
  /** The stored room, as JSON. */
  storedBytes: number;
}

/** What the wound worker has played of a game, up to its end or a pause in which the room would hibernate. */
export interface Stretch {
  isOver: boolean;
  peoplesMoves: number;
  botsMoves: number;
  rowsInBotsTurns: number;
}

export function emptyTally(): Tally {
  return {
    workerRequests: 0,
    objectRequests: 0,
    messages: 0,
    alarms: 0,
    idleAlarms: 0,
    wakeUps: 0,
    changes: 0,
    rows: 0,
    millisecondsAwake: 0,
    storedBytes: 0,
  };
}
