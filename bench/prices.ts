// From what one game uses to what Cloudflare allows and charges. Everything here is arithmetic.
import { sum } from "./statistics.ts";

export interface Usage {
  workerRequests: number;
  /** Calls, upgrades and alarms. */
  objectRequests: number;
  /** Socket messages and closes. */
  messages: number;
  rows: number;
  /** With a timer running. An object that could hibernate is not billed. */
  secondsAwake: number;
}

const GIGABYTES_AN_OBJECT = 0.128;
const MESSAGES_A_REQUEST = 20;
/** More than a flip's round trip, which is more than any event keeps the object busy. */
const SECONDS_AN_EVENT = 0.005;

export function price(game: Usage): { freeGamesADay: number; limitedBy: string; dollars: number } {
  const requests = game.objectRequests + game.messages / MESSAGES_A_REQUEST;
  const seconds = (game.objectRequests + game.messages) * SECONDS_AN_EVENT + game.secondsAwake;
  const meters = [
    { name: "worker requests", used: game.workerRequests, freeADay: 100_000, dollarsAMillion: 0.3 },
    { name: "object requests", used: requests, freeADay: 100_000, dollarsAMillion: 0.15 },
    { name: "rows", used: game.rows, freeADay: 100_000, dollarsAMillion: 1 },
    { name: "GB-s", used: seconds * GIGABYTES_AN_OBJECT, freeADay: 13_000, dollarsAMillion: 12.5 },
  ];
  const first = meters.reduce((one, other) => (other.used / other.freeADay > one.used / one.freeADay ? other : one));
  return {
    freeGamesADay: Math.floor(first.freeADay / first.used),
    limitedBy: `${Math.round(first.used).toLocaleString("en")} ${first.name}`,
    dollars: sum(meters.map(({ used, dollarsAMillion }) => (used * dollarsAMillion) / 1e6)),
  };
}
