import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { Player } from "../../ui/players.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import styles from "./count-bars.module.css";

export interface Column<Row> {
  /** No two columns share one. */
  tone: "skill" | "luck" | "help" | "clock" | "slip";
  count(row: Row): number;
  /** "3 remembered" */
  figure(counted: { count: number }): ComponentChildren;
  /** The column's line in the key. */
  meaning(): ComponentChildren;
  /** The column is left out when every player's count is zero. */
  rare?: true;
}

const TONES = { skill: styles.skill, luck: styles.luck, help: styles.help, clock: styles.clock, slip: styles.slip };

/** A line for each player, with their counts as numbers and as a bar, over a key that says what each means. */
export function CountBars<Row>({ rows, columns }: { rows: (Row & { player: Player })[]; columns: Column<Row>[] }) {
  const shown = columns.filter(({ rare, count }) => !rare || rows.some((row) => count(row) > 0));
  const longest = Math.max(1, ...rows.map((row) => shown.reduce((sum, { count }) => sum + count(row), 0)));
  return (
    <div>
      <ul class="plain-list">
        {rows.map((row) => (
          <li key={row.player.id} class={styles.player}>
            <Avatar player={row.player} look={styles.mark} />
            <Name look="name">{row.player.name}</Name>
            <span class={styles.bar}>
              {shown.map(({ tone, count }) => (
                <span key={tone} class={TONES[tone]} style={{ width: `${(100 * count(row)) / longest}%` }} />
              ))}
            </span>
            <span class={styles.counts}>
              {shown.map(({ tone, count, figure }) => (
                <span key={tone}> {figure({ count: count(row) })}</span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      <ul class={clsx("plain-list quiet", styles.key)}>
        {shown.map(({ tone, meaning }) => (
          <li key={tone}>
            <span class={TONES[tone]} />
            {meaning()}
          </li>
        ))}
      </ul>
    </div>
  );
}
