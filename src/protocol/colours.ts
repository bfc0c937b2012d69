// The colours that tell players apart. A room gives each member one as they arrive, and it never changes.
import type { MemberId } from "../games/game.ts";
import { itemAt } from "../games/item-at.ts";

/** Neighbours differ most, and ink is readable on each. Replay links hold places in this list, so only add to it. */
export const COLOURS: readonly string[] = [
  "#ffd95a",
  "#b9a2f5",
  "#5fd9c3",
  "#ffab4d",
  "#c6d0d6",
  "#d7e86b",
  "#d9b38c",
  "#7cc4f5",
  "#ff8a6b",
  "#9ad667",
  "#f59ac8",
];

/** The colour that is least often `taken`, looking first at the one that follows from the id. */
export function freeColour(id: MemberId, taken: readonly string[]): string {
  const first = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % COLOURS.length, 0);
  const uses = (colour: string): number => taken.filter((other) => other === colour).length;
  const inOrder = COLOURS.map((_, step) => itemAt(COLOURS, (first + step) % COLOURS.length));
  return inOrder.reduce((best, colour) => (uses(colour) < uses(best) ? colour : best));
}

/** For rooms and links of version 1, which kept none: the colours that a page then worked out for this list. */
export function withColours<Member extends { id: MemberId }>(members: Member[]): (Member & { colour: string })[] {
  const taken: string[] = [];
  return members.map((member) => {
    const colour = freeColour(member.id, taken);
    taken.push(colour);
    return { ...member, colour };
  });
}
