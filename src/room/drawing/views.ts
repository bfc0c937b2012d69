// What a round of drawing shows: how far each artist is to everyone, and a word to its artist's device alone.
import { thingOn } from "../../games/drawing.ts";
import type { MemberId } from "../../games/game.ts";
import { itemAt } from "../../games/item-at.ts";
import type { Prompt } from "../../protocol/drawing.ts";
import type { RoomView, Update } from "../../protocol/server-messages.ts";
import { isRemoved, seatOf } from "../members.ts";
import { dealtGame, isSame, type Room } from "../room.ts";
import { isDrawing } from "./round.ts";

export function drawingView(room: Room): Pick<RoomView, "drawing" | "takenOut"> {
  const takenOut = dealtGame(room) && room.takenOut && { takenOut: room.takenOut };
  if (!isDrawing(room)) return { ...takenOut };
  const { startedAt, prompts, clock, pausedBy } = room.stage;
  const artists = room.stage.artists
    .filter((member) => !isRemoved(room, member))
    .map((member) => {
      const theirs = prompts.filter(({ artist }) => artist === member);
      return { member, done: theirs.filter(({ done }) => done).length, of: theirs.length };
    });
  const time =
    "until" in clock ? { deadline: clock.until } : { deadline: null, ...clock, ...(pausedBy && { pausedBy }) };
  return { ...takenOut, drawing: { startedAt, artists, ...time } };
}

export function ownPrompts(room: Room, viewer: MemberId | null): Pick<Update, "prompts"> {
  return viewer && isDrawing(room) ? { prompts: promptsByHolder(room).get(viewer) ?? [] } : {};
}

/** The people whose words a change has changed. */
export function changedPrompts(before: Room, room: Room): [MemberId, Pick<Update, "prompts">][] {
  if (!isDrawing(before) && !isDrawing(room)) return [];
  const [were, are] = [promptsByHolder(before), promptsByHolder(room)];
  return [...new Set([...were.keys(), ...are.keys()])]
    .filter((person) => !isSame(were.get(person), are.get(person)))
    .map((person) => [person, { prompts: are.get(person) ?? [] }]);
}

function promptsByHolder(room: Room): Map<MemberId, Prompt[]> {
  const byHolder = new Map<MemberId, Prompt[]>();
  if (!isDrawing(room)) return byHolder;
  const { prompts, words, lang } = room.stage;
  for (const { id, artist: member, word, done } of prompts) {
    const { holder, out } = seatOf(room, member);
    if (done || out || !holder) continue;
    const [face, thing] = [itemAt(words, word), thingOn(itemAt(words, word))];
    const prompt: Prompt = thing
      ? { id, text: thing, member, ours: true }
      : { id, text: face, member, ...(lang && { lang }) };
    byHolder.set(holder, [...(byHolder.get(holder) ?? []), prompt]);
  }
  return byHolder;
}
