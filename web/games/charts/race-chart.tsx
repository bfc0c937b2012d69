import { clsx } from "clsx";
import type { MemberId } from "../../../src/games/game.ts";
import { number } from "../../../src/words/grammar.ts";
import { Picture } from "../../ui/picture.tsx";
import type { Player } from "../../ui/players.tsx";
import styles from "./race-chart.module.css";

export interface Series {
  player: Player;
  /** Whether they scored at each try. */
  scored: boolean[];
  /** Someone to measure against, who was not at the table. */
  pacer?: boolean;
}

/** A line for each player, given who scored at each try of the game. */
export function seriesOf(players: Player[], scorers: (MemberId | null)[]): Series[] {
  return players.map((player) => ({ player, scored: scorers.map((member) => member === player.id) }));
}

export function referenceSeries(name: string, initial: string, scored: boolean[]): Series {
  const player = {
    id: name,
    name,
    initial,
    colour: "var(--cream)",
    holder: null,
    bot: "hard",
    present: true,
    out: false,
  } as const;
  return { player, scored, pacer: true };
}

const [WIDTH, HEIGHT] = [320, 156];
const PLOT = { left: 24, right: 268, top: 16, bottom: 148 };
const TAG = { x: 284, size: 17, most: 8 };

interface RaceChartProps {
  series: Series[];
  /** Under the chart: "Pairs over 31 tries". */
  caption(race: { tries: number }): string;
  /** For a screen reader: a sentence for the chart, and then one for each runner. */
  title: string;
  describe(runner: { name: string; total: number; tries: number }): string;
}

/** Each runner's count as the game went on. A line ends in its runner's initial, so colour is not the only cue. */
export function RaceChart({ series, caption, title, describe }: RaceChartProps) {
  const ranked = series
    .map((runner) => ({ ...runner, total: runner.scored.filter(Boolean).length }))
    .sort((one, other) => other.total - one.total || one.scored.length - other.scored.length);
  const tries = Math.max(1, ...ranked.map(({ scored }) => scored.length));
  const most = Math.max(1, ranked[0]?.total ?? 0);
  const x = (at: number) => PLOT.left + ((PLOT.right - PLOT.left) * at) / tries;
  const y = (count: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * count) / most;
  const tagHeights = spread(ranked.slice(0, TAG.most).map(({ total }) => y(total)));
  const inWords = ranked.map(({ player, total, scored }) =>
    describe({ name: player.name, total, tries: scored.length }),
  );

  return (
    <figure class={styles.root}>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        direction="ltr"
        font-size="11"
        role="img"
        aria-label={[title, ...inWords].join(" ")}
      >
        {gridCounts(most).map((count) => (
          <g key={count} class={styles.grid}>
            <path d={`M${PLOT.left} ${y(count)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(count) + 3}>
              {number(count)}
            </text>
          </g>
        ))}
        {ranked
          .map(({ player, scored, total, pacer }, place) => {
            const tagY = tagHeights[place];
            const points = cornersOf(scored).map(([at, count]) => `${x(at).toFixed(1)},${y(count).toFixed(1)}`);
            return (
              <g key={player.id} style={{ color: player.colour }}>
                <polyline class={clsx(styles.line, pacer && styles.pacer)} points={points.join(" ")} />
                {tagY !== undefined && (
                  <>
                    <path
                      class={styles.lead}
                      d={`M${x(scored.length)} ${y(total)}H${PLOT.right}L${TAG.x - 6} ${tagY}`}
                    />
                    <Tag player={player} total={total} y={tagY} />
                  </>
                )}
              </g>
            );
          })
          .reverse()}
      </svg>
      <figcaption>{caption({ tries })}</figcaption>
    </figure>
  );
}

function Tag({ player, total, y }: { player: Player; total: number; y: number }) {
  return (
    <g class={styles.tag} transform={`translate(${TAG.x} ${y})`}>
      <rect x={-8} y={-8} width={16} height={16} rx={player.bot ? 3.5 : 8} />
      {player.mark ? (
        <svg x={-7} y={-7} width={14} height={14} aria-hidden="true">
          <Picture name={player.mark} />
        </svg>
      ) : (
        <text y={3.5} font-size="10">
          {player.initial}
        </text>
      )}
      <text class={styles.total} x={11} y={4}>
        {number(total)}
      </text>
    </g>
  );
}

function cornersOf(scored: boolean[]): [at: number, count: number][] {
  const corners: [number, number][] = [[0, 0]];
  let count = 0;
  scored.forEach((score, at) => {
    if (score) corners.push([at, count], [at + 1, ++count]);
  });
  return [...corners, [scored.length, count]];
}

function gridCounts(most: number): number[] {
  const gap = [1, 2, 5, 10, 20, 50].find((round) => most / round <= 5) ?? 100;
  return Array.from({ length: Math.floor(most / gap) + 1 }, (_, line) => line * gap);
}

/** Moves tags, given from the top down, just far enough apart to be read, and keeps them on the chart. */
function spread(heights: number[]): number[] {
  let above = PLOT.top - TAG.size;
  return heights.map((height, place) => {
    const lowest = PLOT.bottom - (heights.length - 1 - place) * TAG.size;
    above = Math.min(Math.max(height, above + TAG.size), lowest);
    return above;
  });
}
