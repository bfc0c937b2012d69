import * as v from "valibot";
import * as words from "#words/move-parts";
import { GAME_IDS, GAMES } from "../../../../src/games/list.ts";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { deviceStore } from "../../../device/storage.ts";
import { name } from "../../../links/replay.ts";
import { changedKeys, lowerBy, notAList, type Part, union } from "./part.ts";

/** The only storage keys that are exported or imported as settings, so a seat's token never is. */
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

/** The storage key for the settings that earlier imports made, to tell them from those chosen on this device. */
const IMPORTED = "settings-brought";

interface Setting {
  value: unknown;
  isOwn: boolean;
}

/**
 * A setting that was chosen on this device wins. Between two imported ones either will do, as long as the choice is
 * always the same.
 */
const preferred = lowerBy<Setting>(({ isOwn, value }) => [isOwn ? 0 : 1, JSON.stringify(value)]);

export const settings: Part<Record<string, Setting>> = {
  read() {
    const imported = Object(deviceStore.read(IMPORTED));
    const entries = Object.entries(SETTINGS).flatMap(([key, schema]) => {
      const value = deviceStore.read(key);
      const isOwn = JSON.stringify(value) !== JSON.stringify(imported[key]);
      return v.is(schema, value) ? [[key, { value, isOwn }] as const] : [];
    });
    return Object.fromEntries(entries);
  },
  write(all) {
    const imported = Object.entries(all).flatMap(([key, { value, isOwn }]) => (isOwn ? [] : [[key, value] as const]));
    return (
      deviceStore.write(IMPORTED, Object.fromEntries(imported)) &&
      imported.every(([key, value]) => deviceStore.write(key, value))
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
