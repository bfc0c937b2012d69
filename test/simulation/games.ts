// Every game in the list is simulated. A file in games/ with the game's id for a name may add any of these:
//
//   sumsHold(view, state)    whether the cards and the scores add up
//   secrets(state, held)     texts that no message may hold to a device with these seats
//   disguise(state, held)    the state with all that is hidden from those seats changed, which must look no different
//   shorten(options)         options for a game that is over sooner
//   goesRoundTheTable        true if the turn passes from each seat to the next
import { existsSync } from "node:fs";
import { GAME_IDS, GAMES } from "../../src/games/list.ts";
import { below, pick } from "../../src/games/random.ts";

export const KNOWN_OF = {};
for (const game of GAME_IDS) {
  const file = new URL(`games/${game}.ts`, import.meta.url);
  KNOWN_OF[game] = existsSync(file) ? await import(file.href) : {};
}

/** Read from the game's own schema, so that a new option is tried without a word here. */
export function someOptions(game, members, random) {
  const options = exampleOf(GAMES[game].optionsSchema, members, random);
  return random() < 0.7 ? (KNOWN_OF[game].shorten?.(options) ?? options) : options;
}

function exampleOf(schema, members, random) {
  const inner = (part) => exampleOf(part, members, random);
  switch (schema.type) {
    case "object":
    case "strict_object":
      return Object.fromEntries(Object.entries(schema.entries).map(([key, part]) => [key, inner(part)]));
    case "optional":
      return random() < 0.3 ? undefined : inner(schema.wrapped);
    case "picklist":
      return pick(schema.options, random);
    case "boolean":
      return random() < 0.5;
    case "number": {
      const bound = (type, otherwise) => schema.pipe?.find((rule) => rule.type === type)?.requirement ?? otherwise;
      const least = bound("min_value", 0);
      return least + below(bound("max_value", least + 9) - least + 1, random);
    }
    case "string":
      return members[0] ? pick(members, random).id : "nobody";
    default:
      throw new Error(`The simulator cannot yet make up an option of the type "${schema.type}"`);
  }
}
