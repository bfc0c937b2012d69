// A reaction on its way up from its sender's mark. It is fetched with the first one that a screen hears.

import { clsx } from "clsx";
import { type ComponentChild, render } from "preact";
import * as words from "#words/floating";
import type { ReactionMessage } from "../../src/protocol/server-messages.ts";
import type { Visit } from "../session/visit.ts";
import { Avatar, findPlayer } from "../ui/players.tsx";
import styles from "./floating-reactions.module.css";

/** A screen reader has the game to read out, so it is told of one reaction in this long, and no more. */
const SAID_EVERY = 15_000;
/** The side of a reaction's square, in rem. It has as much again above it to rise through. */
const SIZE = 2.75;

let saidAt = -Infinity;

export function float({ member, reaction }: ReactionMessage, drawing: ComponentChild, { members, me }: Visit): void {
  const sender = findPlayer(members, member);
  if (!sender || document.hidden) return;
  const board = boardWithCards();
  const mark = markOf(member, board);
  const size = SIZE * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { left, bottom } = clearOfTheBoard(mark ?? anywhereByTheScores(), size, board?.getBoundingClientRect());
  const top = Math.max(0, bottom - 2 * size, footOfScoreAbove(member));

  const track = document.createElement("div");
  track.className = clsx(styles.root);
  track.style.cssText = `left:${left}px;top:${top}px;width:${size}px;height:${Math.max(size, bottom - top)}px`;
  render(
    <span>
      {drawing}
      {!mark && <Avatar player={sender} look={styles.sender} />}
    </span>,
    track,
  );
  document.body.append(track);
  track.addEventListener("animationend", () => {
    render(null, track);
    track.remove();
  });
  if (sender !== me) say(words.reacts({ name: sender.name, reaction }));
}

/** The track of a race takes the place of a board, and has only marks on it. */
function boardWithCards(): Element | null {
  return document.querySelector("[data-track]") ? null : document.querySelector("[data-board]");
}

/** The member's first avatar that can be seen in a list of players or on a track, and is not among the cards. */
function markOf(member: string, board: Element | null): DOMRect | undefined {
  for (const mark of document.querySelectorAll(`main [data-mark="${CSS.escape(member)}"]`)) {
    const box = mark.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!board?.contains(mark) && mark.closest("li, [data-progress]")?.contains(onTop)) return box;
  }
  return undefined;
}

/** How high a reaction may rise on a TV, where cards may lie under the name above the sender's. */
function footOfScoreAbove(member: string): number {
  const score = document.querySelector(`[data-tv] li[data-seat="${CSS.escape(member)}"]`);
  const above = score?.previousElementSibling;
  return above?.querySelector("li") ? above.getBoundingClientRect().bottom : 0;
}

/** Where a reaction starts if its sender has no seat, or their avatar is scrolled away. It then carries one. */
function anywhereByTheScores(): DOMRect {
  const scores = document.querySelector("[data-scores]")?.getBoundingClientRect();
  const { left, width, bottom } = scores ?? new DOMRect(0, 0, innerWidth, innerHeight * 0.8);
  return new DOMRect(left + width * (0.1 + 0.8 * Math.random()), bottom, 0, 0);
}

/** The foot of a track that starts at a mark, moved by as little as will keep all of it off the board. */
function clearOfTheBoard(mark: DOMRect, size: number, board?: DOMRect): { left: number; bottom: number } {
  // A little to either side, so that several from one person do not hide each other.
  const middle = mark.left + mark.width / 2 + (Math.random() - 0.5) * size * 0.6;
  const left = Math.max(0, Math.min(innerWidth - size, middle - size / 2));
  const { bottom } = mark;
  if (!board) return { left, bottom };
  if (mark.left >= board.right) return { left: Math.max(left, board.right), bottom };
  if (mark.right <= board.left) return { left: Math.min(left, board.left - size), bottom };
  return { left, bottom: Math.min(bottom, board.top) };
}

function say(sentence: string): void {
  if (performance.now() < saidAt + SAID_EVERY) return;
  saidAt = performance.now();
  const region = document.createElement("p");
  region.className = clsx("visually-hidden", styles.said);
  region.setAttribute("aria-live", "polite");
  document.body.append(region);
  // A live region that arrives with its words is not read out.
  setTimeout(() => region.append(sentence), 200);
  setTimeout(() => region.remove(), SAID_EVERY);
}
