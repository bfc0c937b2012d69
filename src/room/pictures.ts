// A picture can stand for a member beside their name, and can be their name. No two who are shown have the same mark.
import type { MemberId } from "../games/game.ts";
import { PICTURES } from "../games/pictures.ts";
import { shown } from "./attendance/roster.ts";
import { distinctName, nameIsFree } from "./names.ts";
import type { Member, Room } from "./room.ts";

/** The pictures are listed by colour, so this far apart they differ in it. */
const BETWEEN_NEWCOMERS = 11;

type Look = Pick<Member, "name" | "mark">;

/** The picture that a mark or a name stands for, if any: "red star" for both "red star" and "red star 2". */
export function pictureIn(text: string | undefined): string | undefined {
  const picture = text?.replace(/ \d+$/, "");
  return PICTURES.find((known) => known === picture);
}

/** The name and the mark that a member can have. Someone who is named after a picture that is taken gets another. */
export function distinctLook(room: Room, { name, mark }: Look, owner?: MemberId): Look {
  if (!pictureIn(name)) {
    return { name: distinctName(room, name, owner), mark: isMarkTaken(room, mark, owner) ? undefined : mark };
  }
  const own = freeMark(room, owner, name === mark ? name : pictureIn(name));
  return { name: own, mark: own };
}

export function isMarkTaken(room: Room, mark: string | undefined, owner?: MemberId): boolean {
  return mark !== undefined && shown(room).some((other) => other.id !== owner && other.mark === mark);
}

/** The `wanted` mark if it is free, or else another. Once every picture is in use, they go round again with a number. */
export function freeMark(room: Room, owner?: MemberId, wanted?: string): string {
  const taken = new Set(shown(room).map(({ id, mark }) => id !== owner && mark));
  const isFreeName = nameIsFree(room, owner);
  const isFree = (mark: string) => !taken.has(mark) && isFreeName(mark);
  if (wanted && isFree(wanted)) return wanted;
  const first = (room.admitted * BETWEEN_NEWCOMERS) % PICTURES.length;
  const inOrder = [...PICTURES.slice(first), ...PICTURES.slice(0, first)];
  for (let round = 1; ; round++) {
    const free = inOrder.map((picture) => (round === 1 ? picture : `${picture} ${round}`)).find(isFree);
    if (free) return free;
  }
}
