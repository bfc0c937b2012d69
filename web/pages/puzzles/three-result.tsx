import { useEffect, useMemo } from "preact/hooks";
import * as dailyWords from "#words/daily";
import * as words from "#words/puzzles";
import type { Attempt } from "../../../src/games/matchstix/puzzles/attempt.ts";
import type { LadderId } from "../../../src/games/matchstix/puzzles/levels.ts";
import { isStruggle } from "../../../src/games/matchstix/puzzles/standing.ts";
import { describePractice } from "../../games/matchstix/ladder-names.ts";
import { SpareOffer } from "../../kept/spare-offer.tsx";
import { useInviteOrigin } from "../../session/invites.ts";
import { diaryKey, readDiary, type Score, THREE } from "../../solo/diary.ts";
import { streakStats } from "../../solo/streak.ts";
import { Figures } from "../../table/solo-stats.tsx";
import { Link } from "../../ui/buttons.tsx";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { playSound } from "../../ui/sound.tsx";
import { MarksBlock } from "./marks.tsx";
import { StorageNote } from "./puzzle-screen.tsx";
import { attemptsThatScored, shareText, type Three, verdictOf } from "./three.ts";
import styles from "./three-result.module.css";

interface ThreeResultProps {
  three: Three;
  score: Score;
  day: Day;
  today: Day;
}

export function ThreeResult({ three, score, day, today }: ThreeResultProps) {
  const attempts = attemptsThatScored(three);
  const { streak, longestStreak } = useMemo(() => streakStats(readDiary(THREE), new Date()), [today]);
  const text = shareText(day, { score, attempts }, streak, useInviteOrigin());
  const onward = attempts && isStruggle(score) ? whatToTrain(attempts, score) : "ladder";
  useEffect(() => void playSound("win"), []);

  return (
    <MessagePage>
      {score.slips + score.hints === 0 && <Confetti />}
      <div>
        <p class="eyebrow">{words.threeOf({ date: describeDay(day) })}</p>
        <Heading look={styles.verdict}>{verdictOf(score)}</Heading>
        {score.late && <p class="quiet">{dailyWords.dayIsOver}</p>}
      </div>
      {attempts && <MarksBlock attempts={attempts} />}
      <Figures figures={[dailyWords.streak({ days: streak }), dailyWords.longestStreak({ days: longestStreak })]} />
      <ShareButton label={dailyWords.share} look="button primary" content={{ text }} />
      {day < today ? (
        <Link to={`/puzzles/${today}`} look="button">
          {words.three}
        </Link>
      ) : (
        <>
          <Link to={`/puzzles/${onward}`} look="button">
            {describePractice(onward)}
          </Link>
          {day === today && <p class="quiet">{words.newAtMidnight}</p>}
        </>
      )}
      <StorageNote storageKey={diaryKey(THREE)} />
      <SpareOffer />
      <div class="links">
        <Link to="/puzzles">{words.allPuzzles}</Link>
      </div>
    </MessagePage>
  );
}

/** Dead ends are a matter of order. Moves that matched nothing, and hints, are a matter of seeing what is in reach. */
function whatToTrain(attempts: Attempt[], { slips, hints }: Score): LadderId {
  const misses = attempts.reduce((sum, attempt) => sum + attempt.misses, 0);
  return slips - misses > misses + Math.sign(hints) ? "order" : "spotting";
}
