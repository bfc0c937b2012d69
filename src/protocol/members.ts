// What the room and its screens both have to know about members who are not there.

/** Someone who is away is listed and dealt in for this many milliseconds. */
export const DEALT_IN_FOR = 5 * 60_000;

/** Someone may have been removed for their name, so a game that they were in shows this instead. So does a knock while names are hidden. */
export const NO_NAME = "—";
