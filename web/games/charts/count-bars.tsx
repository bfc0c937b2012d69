import type { ComponentChildren } from "preact";
import type { Player } from "../../ui/players.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import "./count-bars.css";

export interface Column<Row> {
  /** No two columns share one. */
  tone: "skill" | "luck" | "clock" | "slip";
  count(row: Row): number;
  /** "3 remembered" */
  figure(counted: { count: number }): ComponentChildren;
  /** Its line in the key. */
  meaning(): ComponentChildren;
  /** Left out when nobody has any. */
  rare?: true;
}

/** A line for each player, with their counts as numbers and as a bar, over a key that says what each means. */
export function CountBars<Row>({ rows, columns }: { rows: (Row & { player: Player })[]; columns: Column<Row>[] }) {
  const shown = columns.filter(({ rare, count }) => !rare || rows.some((row) => count(row) > 0));
  const longest = Math.max(1, ...rows.map((row) => shown.reduce((sum, { count }) => sum + count(row), 0)));
  return (
    <div class="tally">
      <ul class="plain-list">
        {rows.map((row) => (
          <li key={row.player.id} class="tally-player">
            <Avatar player={row.player} />
            <Name look="name">{row.player.name}</Name>
            <span class="tally-bar">
              {shown.map(({ tone, count }) => (
                <span key={tone} class={`tone-${tone}`} style={{ width: `${(100 * count(row)) / longest}%` }} />
              ))}
            </span>
            <span class="tally-counts">
              {shown.map(({ tone, count, figure }) => (
                <span key={tone}> {figure({ count: count(row) })}</span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      <ul class="tally-key plain-list quiet">
        {shown.map(({ tone, meaning }) => (
          <li key={tone}>
            <span class={`tone-${tone}`} />
            {meaning()}
          </li>
        ))}
      </ul>
    </div>
  );
}
