import * as v from "valibot";
import { SKILLS, type Step } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import { GAME_IDS, GAMES } from "../../src/games/list.ts";
import { PICTURES } from "../../src/games/pictures.ts";
import { COLOURS, withColours } from "../../src/protocol/colours.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { FinishedGame } from "../../src/protocol/server-messages.ts";
import { type LinkFault, readFragment, writeFragment } from "./fragment.ts";

export interface Replay {
  finished: FinishedGame;
  steps: Step[];
}

/** Controls, line breaks and direction overrides, with which a name could rearrange the words around it. */
const UNSAFE_CHARACTERS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export const tidyName = (text: string) => text.replace(UNSAFE_CHARACTERS, "").trim();

export const name = v.pipe(v.string(), v.maxLength(LIMITS.nameBytes), v.transform(tidyName), v.nonEmpty());
const colour = v.pipe(
  v.number(),
  v.transform((place) => COLOURS[place]),
  v.string(),
);
/** Version 1 has no colour and no mark. */
const player = v.strictTuple([
  v.pipe(v.string(), v.regex(/^[\w-]{1,8}$/)),
  name,
  v.nullish(v.picklist(SKILLS)),
  v.optional(colour),
  v.optional(v.picklist(PICTURES)),
]);
export const milliseconds = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e14));

const contentSchema = v.strictTuple([
  v.picklist(GAME_IDS),
  milliseconds,
  milliseconds,
  v.pipe(
    v.array(player),
    v.minLength(1),
    v.maxLength(LIMITS.seats),
    v.check((players) => new Set(players.map(([id]) => id)).size === players.length),
  ),
  v.unknown(),
]);

/** The content is built field by field, so that nothing else that came with the game can leak into a link. */
export function encodeReplay({ game, startedAt, endedAt, pausedFor = 0, players, record }: FinishedGame): string {
  const seats = players.map(({ id, name, bot, colour, mark }) => [
    id,
    name,
    bot,
    COLOURS.indexOf(colour),
    ...(mark ? [mark] : []),
  ]);
  const duration = Math.max(0, endedAt - startedAt - pausedFor);
  return writeFragment([game, startedAt, duration, seats, GAMES[game].forLinks?.(record) ?? record]);
}

/** Anyone can write a fragment, so a game is accepted only if its rules can play it through. */
export function decodeReplay(fragment: string): Replay | { fault: LinkFault } {
  const read = readFragment(fragment);
  if ("fault" in read) return read;

  const content = v.safeParse(contentSchema, read.content, { abortEarly: true });
  if (!content.success) return { fault: "not-a-game" };
  const [game, startedAt, duration, seats, unchecked] = content.output;
  const record = v.safeParse(GAMES[game].recordSchema, unchecked, { abortEarly: true });
  if (!record.success) return { fault: "not-a-game" };

  const players = withColours(seats.map(([id, name, bot]) => ({ id, name, bot: bot ?? null }))).map((player, seat) => {
    const [, , , colour = player.colour, mark] = itemAt(seats, seat);
    return { ...player, colour, ...(mark && { mark }) };
  });
  const finished = { game, players, startedAt, endedAt: startedAt + duration, record: record.output };
  return replayOf(finished) ?? { fault: "not-a-game" };
}

export function replayOf(finished: FinishedGame): Replay | null {
  const seats = finished.players.map(({ id }) => id);
  const steps = GAMES[finished.game].replay(finished.record, seats);
  return steps && { finished, steps };
}
