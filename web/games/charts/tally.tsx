import type { Player } from "../../ui/players.tsx";
import { Avatar } from "../../ui/players.tsx";
import "./tally.css";

export interface Column<Row> {
  title: string;
  tone: "skill" | "luck" | "slip";
  /** Finishes a sentence that starts with the title. */
  meaning: string;
  count(row: Row): number;
}

/** A line for each player, with their counts as numbers and as a bar, over a key that says what each means. */
export function Tally<Row>({ rows, columns }: { rows: (Row & { player: Player })[]; columns: Column<Row>[] }) {
  const longest = Math.max(1, ...rows.map((row) => columns.reduce((sum, { count }) => sum + count(row), 0)));
  return (
    <div class="tally">
      <ul class="plain-list">
        {rows.map((row) => (
          <li key={row.player.id} class="tally-player">
            <Avatar player={row.player} />
            <bdi class="name">{row.player.name}</bdi>
            <span class="tally-bar">
              {columns.map(({ title, tone, count }) => (
                <span key={title} class={`tone-${tone}`} style={{ width: `${(100 * count(row)) / longest}%` }} />
              ))}
            </span>
            <span class="tally-counts">
              {columns.map(({ title, count }) => (
                <span key={title}>
                  {" "}
                  <b>{count(row)}</b> {title.toLowerCase()}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      <ul class="tally-key plain-list quiet">
        {columns.map(({ title, tone, meaning }) => (
          <li key={title}>
            <span class={`tone-${tone}`} />
            <b>{title}:</b> {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
