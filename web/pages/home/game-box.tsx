import { clsx } from "clsx";
import { useMemo, useState } from "preact/hooks";
import * as words from "#words/home";
import type { GameId } from "../../../src/games/list.ts";
import { Cover } from "../../games/cover.tsx";
import type { GameEntry } from "../../games/list.ts";
import { StartButtons } from "../../room/start-buttons.tsx";
import type { Diary } from "../../solo/diary.ts";
import { streakStats } from "../../solo/streak.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { addDays, type Day } from "../../ui/calendar.ts";
import { Dialog } from "../../ui/dialog.tsx";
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
  const [showsMore, setShowsMore] = useState(false);
  const calendar = `/daily/${game}/${today.slice(0, 7)}`;

  return (
    <section class={clsx("panel", styles.root, newcomer && styles.newcomer)} aria-label={entry.title}>
      <Cover game={game} look={styles.cover} />
      <div>
        <h2 translate={false}>{entry.title}</h2>
        {Object.keys(diary.scores).length > 0 ? (
          <Week diary={diary} today={today} calendar={calendar} />
        ) : (
          <p class={clsx("quiet", styles.blurb)}>{entry.blurb}</p>
        )}
      </div>
      <StartButtons game={game} labels={{ host: words.host, hosting: words.hosting, playAlone: words.playAlone }} />
      <div class={styles.foot}>
        {entry.daily && <TodaysPuzzle game={game} diary={diary} today={today} />}
        <Button look="text-button" onClick={() => setShowsMore(true)}>
          {words.moreWays}
        </Button>
      </div>
      {showsMore && (
        <Dialog title={words.waysToPlay({ game: entry.title })} onClose={() => setShowsMore(false)}>
          <WayToPlay to={`/play/${game}/together`} name={words.passAndPlay} about={words.aboutPassAndPlay} />
          <WayToPlay to={`/play/${game}/bots`} name={words.playBots} about={words.aboutBots} />
          {entry.daily && <WayToPlay to={calendar} name={words.pastPuzzles} about={words.aboutPastPuzzles} />}
        </Dialog>
      )}
    </section>
  );
}

function WayToPlay({ to, name, about }: { to: string; name: string; about: string }) {
  return (
    <Link to={to} look={clsx("button", styles.way)}>
      <b>{name}</b> <small class="quiet">{about}</small>
    </Link>
  );
}

const STATE_LOOKS = { fresh: styles.fresh, begun: styles.begun, done: styles.done };
const STATE_NAMES = { fresh: words.fresh, begun: words.begun, done: words.done };

function TodaysPuzzle({ game, diary, today }: { game: GameId; diary: Diary; today: Day }) {
  const state = today in diary.scores ? "done" : today in diary.progress ? "begun" : "fresh";
  return (
    <Link to={`/daily/${game}`} look={clsx(styles.todaysPuzzle, STATE_LOOKS[state])}>
      <span>{words.todaysPuzzle}</span> <small>{STATE_NAMES[state]}</small>
    </Link>
  );
}

/** The streak, over a match for each of the last seven days. It is alight if that day's puzzle was played on time. */
function Week({ diary, today, calendar }: { diary: Diary; today: Day; calendar: string }) {
  const { streak } = useMemo(() => streakStats(diary, new Date()), [diary, today]);
  return (
    <Link to={calendar} look={styles.week}>
      <svg viewBox="0 0 140 40" aria-hidden="true">
        {[0, 1, 2, 3, 4, 5, 6].map((place) => {
          const score = diary.scores[addDays(today, place - 6)];
          const isLit = score && !score.late;
          return (
            <g
              key={place}
              class={clsx(!isLit && place < 6 && styles.spent)}
              transform={`translate(${10 + 20 * place})`}
            >
              <rect x="-2" y="18" width="4" height="21" rx="1" />
              {isLit && <path d="M1 1c1 6 7 8 7 14a8 8 0 0 1-16 0c0-3 1-5 3-7l2 3c0-4 1-7 4-10z" />}
              <ellipse cy="18" rx="3.5" ry="4.5" />
            </g>
          );
        })}
      </svg>
      <span>{streak > 0 ? words.streak({ days: streak }) : words.yourCalendar}</span>
    </Link>
  );
}
