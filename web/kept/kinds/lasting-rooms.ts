// Seats in rooms that last, and with them an owner's key. The spare copy has them without their names.

import * as v from "valibot";
import * as words from "#words/kinds";
import { theHost } from "#words/session";
import { type LastingRoom, readLastingRooms, writeLastingRooms } from "../../device/lasting-rooms.ts";
import { changedKeys, type Entries, type Kind, lowerBy } from "../kind.ts";

const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const short = v.pipe(v.string(), v.maxLength(1500));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const roomSchema = v.object({
  code: matching(/^[A-Z]{5}$/),
  token: matching(/^[\w-]{16,128}$/),
  name: short,
  mark: v.optional(short),
  presents: v.optional(v.literal(true)),
  longCode: matching(/^[A-Z]{5}-[A-Z]{3}$/),
  game: short,
  title: v.optional(short),
  owns: v.boolean(),
  closesAt: v.optional(time),
  listedUntil: time,
  changedAt: time,
});

function read(): Entries<LastingRoom> {
  const rooms = readLastingRooms().map((room) => v.safeParse(roomSchema, room));
  return Object.fromEntries(rooms.flatMap(({ success, output }) => (success ? [[output.token, output]] : [])));
}

export const lastingRooms: Kind<LastingRoom> = {
  carriers: ["file", "link", "spare-copy"],
  read,
  update(change) {
    // The room knows the name that goes with a token. This one only labels the way back in.
    const named = (room: LastingRoom) => ({ ...room, name: room.name || (room.owns ? theHost : words.player) });
    return writeLastingRooms(Object.values(change(read())).map(named));
  },
  choose: lowerBy((room) => [-room.changedAt, Number(room.name === ""), JSON.stringify(room)]),
  pack(all, carrier) {
    const rooms = Object.values(all);
    return carrier === "spare-copy" ? rooms.map(({ mark, ...room }) => ({ ...room, name: "" })) : rooms;
  },
  schema: v.pipe(
    v.array(roomSchema),
    v.maxLength(1000),
    v.transform((rooms) => Object.fromEntries(rooms.map((room) => [room.token, room]))),
  ),
  describe(before, after) {
    const rooms = changedKeys(before, after).flatMap((token) => (before[token] ? [] : (after[token] ?? [])));
    const [keys, seats] = [rooms.filter(({ owns }) => owns).length, rooms.filter(({ owns }) => !owns).length];
    return [keys > 0 ? words.keys({ count: keys }) : [], seats > 0 ? words.seats({ count: seats }) : []].flat();
  },
};
