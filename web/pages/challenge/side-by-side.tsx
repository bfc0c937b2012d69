import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import words from "#words/challenge";
import { GAMES, type GameId } from "../../../src/games/list.ts";
import type { GameUi, SoloResult } from "../../games/game-ui.ts";
import { type Challenge, type LoneResult, SOLVER } from "../../links/challenge.ts";
import { encodeReplay } from "../../links/replay.ts";
import { frameAt } from "../../session/frames.ts";
import { replayOfResult } from "../../solo/solo-screen.tsx";
import { Link } from "../../ui/buttons.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";
import { Name } from "../../ui/players.tsx";
import { describeTime } from "../../ui/stopwatch.ts";
import styles from "./side-by-side.module.css";

/** A game that took longer was put down for a while, and its time says nothing. */
const LONGEST_TIME_SHOWN = 60 * 60_000;

export function soloResultOf(game: GameId, ui: GameUi, { steps }: LoneResult): SoloResult | null {
  const played = { rules: GAMES[game], steps, startedAt: 0, endedAt: 0 };
  return ui.soloResult(frameAt(played, { step: steps.length - 1, arrival: "jumped" }, SOLVER).view);
}

interface SideBySideProps {
  challenge: Challenge;
  ui: GameUi;
  /** Which of the results was played on this device. */
  yours?: number;
  /** What comes next. */
  children: ComponentChildren;
}

/** Two results on one deal. The lower count wins, however long it took. */
export function SideBySide({ challenge, ui, yours = -1, children }: SideBySideProps) {
  const { game } = challenge;
  const results = yours < 0 ? toldApart(challenge.results) : challenge.results;
  const counts = results.map((result) => soloResultOf(game, ui, result)?.count ?? 0);
  const won = new Set(counts).size > 1 ? counts.indexOf(Math.min(...counts)) : -1;
  const winner = results[won];
  return (
    <MessagePage>
      {winner && won === yours && <Confetti />}
      <div>
        <p class="eyebrow">{words.gameChallenge({ game: GAMES[game].title })}</p>
        <Heading>{!winner ? words.tie : won === yours ? words.youWin : words.wins(winner)}</Heading>
      </div>
      <ol class={clsx("plain-list", styles.root)} aria-label={words.results}>
        {results.map((result, index) => (
          <li key={index} class={index === won ? styles.winner : undefined}>
            <ResultCard game={game} ui={ui} result={result} isYours={index === yours} />
            <Link to={`/replay#${encodeReplay(replayOfResult(game, result).finished)}`}>{words.watchReplay}</Link>
          </li>
        ))}
      </ol>
      {children}
      <Link to="/">{words.goHome}</Link>
    </MessagePage>
  );
}

/** Two who gave the same name, or none, are called by their parts. */
function toldApart(results: LoneResult[]): LoneResult[] {
  if (results[0]?.name !== results[1]?.name) return results;
  return results.map((result, index) => ({ ...result, name: index === 0 ? words.challenger : words.opponent }));
}

export function TwoColumns({ children }: { children: ComponentChildren }) {
  return <div class={styles.root}>{children}</div>;
}

interface ResultCardProps {
  game: GameId;
  ui: GameUi;
  result: LoneResult;
  isYours?: boolean;
}

/** One player's result. It shows only counts, so it gives nothing of the deal away. */
export function ResultCard({ game, ui, result, isYours }: ResultCardProps) {
  const soloResult = soloResultOf(game, ui, result);
  const time = describeTime(result.milliseconds, 0);
  return (
    <div class={styles.resultCard}>
      {isYours ? (
        <p class={clsx("name", styles.who)}>{words.you}</p>
      ) : (
        <Name look={clsx("name", styles.who)}>{result.name}</Name>
      )}
      <p>{soloResult?.figure}</p>
      {result.milliseconds < LONGEST_TIME_SHOWN && <small>{words.inTime({ time })}</small>}
      {soloResult?.hinted && <small>{words.withHints}</small>}
    </div>
  );
}
