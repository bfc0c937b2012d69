import * as v from "valibot";
import * as words from "#words/move-parts";
import { GAME_IDS, GAMES } from "../../../../src/games/list.ts";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { deviceStore } from "../../../device/storage.ts";
import { name } from "../../../links/replay.ts";
import { changedKeys, lowerBy, notAList, type Part, union } from "./part.ts";

/** The only keys of the device's storage that travel as settings, so a seat's token cannot, in or out. */
const SETTINGS: Record<string, v.GenericSchema> = {
  name,
  language: v.pipe(v.string(), v.regex(/^[a-zA-Z-]{2,20}$/)),
  players: v.pipe(v.array(v.pipe(v.string(), v.maxLength(LIMITS.nameBytes))), v.maxLength(LIMITS.seats)),
  muted: v.boolean(),
  "reactions-muted": v.boolean(),
  speaks: v.boolean(),
  "matchstix:lesson-offered": v.boolean(),
  ...Object.fromEntries(
    GAME_IDS.flatMap((game) => [
      [`options:${game}`, GAMES[game].optionsSchema],
      [`options:${game}:alone`, GAMES[game].optionsSchema],
      [`options:${game}:race`, v.boolean()],
    ]),
  ),
};

/** Under this key is what earlier imports set, to tell it from what was chosen here. */
const BROUGHT = "settings-brought";

interface Setting {
  value: unknown;
  isOwn: boolean;
}

/** What was chosen on this device stays. Between two that were brought, either will do, if it is always the same. */
const preferred = lowerBy<Setting>(({ isOwn, value }) => [isOwn ? 0 : 1, JSON.stringify(value)]);

export const settings: Part<Record<string, Setting>> = {
  read() {
    const brought = Object(deviceStore.read(BROUGHT));
    const entries = Object.entries(SETTINGS).flatMap(([key, schema]) => {
      const value = deviceStore.read(key);
      const isOwn = JSON.stringify(value) !== JSON.stringify(brought[key]);
      return v.is(schema, value) ? [[key, { value, isOwn }] as const] : [];
    });
    return Object.fromEntries(entries);
  },
  write(all) {
    const brought = Object.entries(all).flatMap(([key, { value, isOwn }]) => (isOwn ? [] : [[key, value] as const]));
    return (
      deviceStore.write(BROUGHT, Object.fromEntries(brought)) &&
      brought.every(([key, value]) => deviceStore.write(key, value))
    );
  },
  pack: (all) => mapValues(all, ({ value }) => value),
  schema: v.pipe(
    notAList,
    v.object(mapValues(SETTINGS, (schema) => v.optional(schema))),
    v.transform((values) => mapValues(values, (value) => ({ value, isOwn: false }))),
  ),
  merge: (one, other) => union(one, other, preferred),
  describe(before, after) {
    const changed = changedKeys(before, after);
    const others = changed.filter((key) => key !== "name").length;
    return [
      changed.includes("name") && words.name({ name: String(after.name?.value) }),
      others > 0 && words.settings({ count: others }),
    ].filter((line) => line !== false);
  },
};

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
