import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { listOf, number } from "../../../src/words/grammar.ts";
import type { Player } from "../../ui/players.tsx";
import { Avatar } from "../../ui/players.tsx";
import styles from "./headlines.module.css";

export interface Headline {
  title: string;
  /** A number in <b>, and what it counts in <small>. */
  figure: ComponentChildren;
  /** Whose it is. */
  holders?: Player[];
}

/** The headline for whoever has the most of something, as a list that is empty if nobody has more than `beyond`. */
export function mostOf<Row extends { player: Player }>(
  rows: Row[],
  title: string,
  figureOf: (most: { count: number }) => ComponentChildren,
  countOf: (row: Row) => number,
  beyond = 0,
): Headline[] {
  const eligible = rows.filter(({ player }) => !player.removed);
  const count = Math.max(...eligible.map(countOf));
  const holders = eligible.filter((row) => countOf(row) === count).map(({ player }) => player);
  return count > beyond ? [{ title, figure: figureOf({ count }), holders }] : [];
}

/** One in a row is no streak. */
export const NO_STREAK = 1;

/** A few big numbers, side by side, or on a TV as `ribbons` one above the other. */
export function Headlines({ headlines, ribbons }: { headlines: Headline[]; ribbons: boolean }) {
  return (
    <ul class={clsx("plain-list", styles.root, ribbons && styles.ribbons)}>
      {headlines.map(({ title, figure, holders = [] }) => (
        <li key={title}>
          <span class={styles.title}>{title}</span> {figure} {holders.length > 0 && <Holders holders={holders} />}
        </li>
      ))}
    </ul>
  );
}

function Holders({ holders }: { holders: Player[] }) {
  // A small phone has room for three marks, and the count of the rest takes one's place.
  const shown = holders.length > 3 ? 2 : 3;
  return (
    <span class={styles.holders}>
      {holders.slice(0, shown).map((player) => (
        <Avatar key={player.id} player={player} look={styles.mark} />
      ))}
      <bdi class={holders.length > 1 ? "visually-hidden" : "name"} translate={false}>
        {listOf(holders.map(({ name }) => name))}
      </bdi>
      {holders.length > shown && <span aria-hidden="true">+{number(holders.length - shown)}</span>}
    </span>
  );
}
