import { clsx } from "clsx";
import * as words from "#words/home";
import type { GameId } from "../../../src/games/list.ts";
import { Cover } from "../../games/cover.tsx";
import { DAILIES, PUZZLE_PAGES } from "../../games/dailies.ts";
import type { GameEntry } from "../../games/list.ts";
import { StartButtons } from "../../room/start-buttons.tsx";
import type { Diary } from "../../solo/diary.ts";
import { hasAScore } from "../../solo/streak.ts";
import { Week } from "../../solo/week.tsx";
import { Link } from "../../ui/buttons.tsx";
import type { Day } from "../../ui/calendar.ts";
import styles from "./game-box.module.css";

interface GameBoxProps {
  game: GameId;
  entry: GameEntry;
  diary: Diary;
  today: Day;
  /** No puzzle of any game has been played on this device. */
  newcomer: boolean;
}

/** One game on the shelf, with the ways to start it. */
export function GameBox({ game, entry, diary, today, newcomer }: GameBoxProps) {
  const calendar = `/daily/${game}/${today.slice(0, 7)}`;

  return (
    <section class={clsx("panel", styles.root, newcomer && styles.newcomer)} aria-label={entry.title}>
      <Cover game={game} look={styles.cover} />
      <div>
        <h2 translate={false}>{entry.title}</h2>
        {hasAScore(diary) ? (
          <Week diary={diary} today={today} calendar={calendar} />
        ) : (
          <p class={clsx("quiet", styles.blurb)}>{entry.blurb}</p>
        )}
      </div>
      <StartButtons game={game} labels={{ host: words.host, hosting: words.hosting, playAlone: words.playAlone }} />
      {DAILIES[game] && (
        <div class={styles.foot}>
          <TodaysPuzzle game={game} diary={diary} today={today} />
        </div>
      )}
    </section>
  );
}

const STATE_LOOKS = { fresh: styles.fresh, begun: styles.begun, done: styles.done };
const STATE_NAMES = { fresh: words.fresh, begun: words.begun, done: words.done };

/** A game's one way into its puzzles, however many kinds it has. */
function TodaysPuzzle({ game, diary, today }: { game: GameId; diary: Diary; today: Day }) {
  const isIn = (part: "scores" | "progress") => today in diary[part] || today in (diary.alongside?.[part] ?? {});
  const state = isIn("scores") ? "done" : isIn("progress") ? "begun" : "fresh";
  const page = PUZZLE_PAGES[game];
  return (
    <Link to={page ?? `/daily/${game}`} look={clsx(styles.todaysPuzzle, STATE_LOOKS[state])}>
      <span>{page ? words.todaysThree : words.todaysPuzzle}</span> <small>{STATE_NAMES[state]}</small>
    </Link>
  );
}
