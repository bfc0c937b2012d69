import * as v from "valibot";
import * as words from "#words/kinds";
import { HELPS } from "../../../src/games/game.ts";
import { GAME_IDS, GAMES } from "../../../src/games/list.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { deviceStore } from "../../device/storage.ts";
import { milliseconds, name } from "../../links/replay.ts";
import { changedKeys, type Entries, type Kind, lowerBy, mapValues, notAList } from "../kind.ts";

/** The only storage keys that are exported or imported as settings, so a seat's token never is. */
const SETTINGS: Record<string, v.GenericSchema> = {
  name,
  language: v.pipe(v.string(), v.regex(/^[a-zA-Z-]{2,20}$/)),
  players: v.pipe(v.array(v.pipe(v.string(), v.maxLength(LIMITS.nameBytes))), v.maxLength(LIMITS.seats)),
  pictures: v.pipe(v.array(v.strictTuple([name, v.picklist(PICTURES)])), v.maxLength(LIMITS.seats)),
  help: v.pipe(v.array(v.strictTuple([name, v.picklist(HELPS)])), v.maxLength(LIMITS.seats)),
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

/** The storage keys for the settings that imports made, to tell them from those chosen here, and for their times. */
const [IMPORTED, IMPORTED_AT] = ["settings-brought", "settings-brought-at"];

interface Setting {
  value: unknown;
  /** When it left the device on which it was chosen, or `null` if that is this one. */
  sentAt: number | null;
}

function read(): Entries<Setting> {
  const [imported, times] = [IMPORTED, IMPORTED_AT].map((key) => Object(deviceStore.read(key)));
  const entries = Object.entries(SETTINGS).flatMap(([key, schema]) => {
    const value = deviceStore.read(key);
    const isOwn = JSON.stringify(value) !== JSON.stringify(imported[key]);
    return v.is(schema, value) ? [[key, { value, sentAt: isOwn ? null : Number(times[key]) || 0 }] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Settings hold names, so they are in no spare copy. */
export const settings: Kind<Setting> = {
  carriers: ["file", "link"],
  read,
  update(change) {
    const imported = Object.fromEntries(Object.entries(change(read())).filter(([, { sentAt }]) => sentAt !== null));
    const values = mapValues(imported, ({ value }) => value);
    const times = mapValues(imported, ({ sentAt }) => sentAt);
    return Object.entries({ [IMPORTED]: values, [IMPORTED_AT]: times, ...values }).every(([key, value]) =>
      deviceStore.write(key, value),
    );
  },
  // A setting that was chosen on this device wins, and then the one that was sent last.
  choose: lowerBy(({ value, sentAt }) => [-(sentAt ?? Infinity), JSON.stringify(value)]),
  pack: (all) => mapValues(all, ({ value, sentAt }) => [value, sentAt ?? Date.now()]),
  schema: v.pipe(
    notAList,
    v.object(mapValues(SETTINGS, (schema) => v.optional(v.strictTuple([schema, milliseconds])))),
    v.transform((all) => mapValues(all, (sent) => ({ value: sent?.[0], sentAt: sent?.[1] ?? 0 }))),
  ),
  describe(before, after) {
    const valuesOf = (all: Entries<Setting>) => mapValues(all, ({ value }) => value);
    const changed = changedKeys(valuesOf(before), valuesOf(after));
    const others = changed.filter((key) => key !== "name").length;
    return [
      changed.includes("name") && words.name({ name: String(after.name?.value) }),
      others > 0 && words.settings({ count: others }),
    ].filter((line) => line !== false);
  },
};
