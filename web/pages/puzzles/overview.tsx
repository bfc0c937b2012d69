import { clsx } from "clsx";
import { useMemo } from "preact/hooks";
import * as dailyWords from "#words/daily";
import * as words from "#words/puzzles";
import { itemAt } from "../../../src/games/item-at.ts";
import { sticksOf } from "../../../src/games/matchstix/figures.ts";
import { LADDER_IDS } from "../../../src/games/matchstix/puzzles/levels.ts";
import { writesByOtherTabs } from "../../device/storage.ts";
import { FigurePicture } from "../../games/matchstix/drawings.tsx";
import { LADDER_NAMES } from "../../games/matchstix/ladder-names.ts";
import { SpareOffer } from "../../kept/spare-offer.tsx";
import { type Diary, openDays, readDiary, THREE } from "../../solo/diary.ts";
import { readClimb } from "../../solo/ladders.ts";
import { Week } from "../../solo/week.tsx";
import { Link } from "../../ui/buttons.tsx";
import { type Day, dayBefore, describeDay } from "../../ui/calendar.ts";
import { Heading, Page } from "../../ui/page.tsx";
import { Marks } from "./marks.tsx";
import { Rungs } from "./rungs.tsx";
import { attemptsThatScored, useThree } from "./three.ts";
import styles from "./overview.module.css";

/** The way into every puzzle. Today's three are the thing to do until they are done, and then the ladder is. */
export function Overview({ today }: { today: Day }) {
  const [diary, climb] = useMemo(() => [readDiary(THREE), readClimb("ladder")] as const, [writesByOtherTabs.value]);
  const isDone = today in diary.scores;
  const isBegun = climb.standing.solved + climb.actions.length > 0;
  return (
    <Page>
      <div class={clsx("stack", styles.root)}>
        <header>
          <Heading>{words.title}</Heading>
          <p class="quiet">{words.tagline}</p>
        </header>
        <TodaysThree key={today} diary={diary} today={today} />
        <section class="panel stack" aria-label={words.ladder}>
          <div>
            <h2>{words.ladder}</h2>
            <p class={clsx("quiet", styles.about)}>{words.ladderAbout}</p>
          </div>
          <Rungs ladder="ladder" standing={climb.standing} />
          <Link to="/puzzles/ladder" look={clsx("button", isDone && "primary")}>
            {isBegun ? words.goOn : words.climb}
          </Link>
          <nav class={styles.practice} aria-label={words.practise}>
            <p class="eyebrow">{words.practise}</p>
            <div class="links">
              {LADDER_IDS.filter((ladder) => ladder !== "ladder").map((ladder) => (
                <Link key={ladder} to={`/puzzles/${ladder}`}>
                  {LADDER_NAMES[ladder]}
                </Link>
              ))}
            </div>
          </nav>
        </section>
        <Link to="/daily/matchstix" look={clsx("button", styles.wholePack)}>
          <b>{words.wholePack}</b> <small>{words.wholePackAbout}</small>
        </Link>
        {climb.standing.solved > 0 && <SpareOffer />}
        <div class={clsx("links", styles.foot)}>
          <Link to="/">{dailyWords.goHome}</Link>
        </div>
      </div>
    </Page>
  );
}

function TodaysThree({ diary, today }: { diary: Diary; today: Day }) {
  const three = useThree(today, today);
  const isDone = today in diary.scores;
  const attempts = three && (isDone ? attemptsThatScored(three) : three.attempts);
  const unfinished = openDays(diary, today).find((day) => day === dayBefore(today) && !(day in diary.scores));
  return (
    <section class="panel stack" aria-label={words.three}>
      <div class={styles.head}>
        <div>
          <h2>{words.three}</h2>
          <p class={clsx("quiet", styles.about)}>{isDone ? words.newAtMidnight : words.threeAbout}</p>
        </div>
        <Week diary={diary} today={today} calendar={`/daily/matchstix/${today.slice(0, 7)}`} />
      </div>
      <div class={styles.figures}>
        {three?.puzzles.map(({ figure }, place) => (
          <div key={place}>
            <FigurePicture sticks={sticksOf(figure)} />
            {attempts && <Marks attempt={itemAt(attempts, place)} />}
          </div>
        ))}
      </div>
      <Link to={`/puzzles/${today}`} look={clsx("button", !isDone && "primary")}>
        {isDone ? words.seeResult : today in diary.progress ? words.goOn : words.play}
      </Link>
      {unfinished && (
        <Link to={`/puzzles/${unfinished}`}>{dailyWords.finishDay({ date: describeDay(unfinished) })}</Link>
      )}
    </section>
  );
}
