// From what one game uses to what Cloudflare allows and charges. Everything here is arithmetic.
import type { Tally } from "./tally.ts";

const GIGABYTES_AN_OBJECT = 0.128;
const MESSAGES_A_REQUEST = 20;
const DAYS_A_MONTH = 30;
export const DOLLARS_A_MONTH_FOR_THE_PLAN = 5;

const PRICES = {
  "Worker requests": { freeADay: 100_000, includedAMonth: 10e6, dollarsAMillion: 0.3 },
  "Object requests": { freeADay: 100_000, includedAMonth: 1e6, dollarsAMillion: 0.15 },
  "Rows written": { freeADay: 100_000, includedAMonth: 50e6, dollarsAMillion: 1 },
  "Duration, GB-s": { freeADay: 13_000, includedAMonth: 400_000, dollarsAMillion: 12.5 },
};

type Meter = keyof typeof PRICES;

export interface Cost {
  meter: Meter;
  aGame: number;
  freeGamesADay: number;
  /** For one game, with nothing included. */
  dollarsAGame: number;
  dollarsAMonth: number;
}

/** An object that could hibernate is not billed for duration, so only its events and its timers count. */
export function costs(game: Tally, secondsAnEvent: number, gamesADay: number): Cost[] {
  const events = game.objectRequests + game.alarms + game.messages;
  const used: Record<Meter, number> = {
    "Worker requests": game.workerRequests,
    "Object requests": game.objectRequests + game.alarms + game.messages / MESSAGES_A_REQUEST,
    "Rows written": game.rows,
    "Duration, GB-s": (events * secondsAnEvent + game.millisecondsAwake / 1000) * GIGABYTES_AN_OBJECT,
  };
  return (Object.keys(PRICES) as Meter[]).map((meter) => {
    const { freeADay, includedAMonth, dollarsAMillion } = PRICES[meter];
    const aGame = used[meter];
    const billed = Math.max(0, aGame * gamesADay * DAYS_A_MONTH - includedAMonth);
    return {
      meter,
      aGame,
      freeGamesADay: Math.floor(freeADay / aGame),
      dollarsAGame: (aGame * dollarsAMillion) / 1e6,
      dollarsAMonth: (billed * dollarsAMillion) / 1e6,
    };
  });
}
