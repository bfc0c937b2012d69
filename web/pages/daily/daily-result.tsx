import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/daily";
import { GAMES } from "../../../src/games/list.ts";
import { DAILIES, PUZZLE_PAGES } from "../../games/dailies.ts";
import { listGames } from "../../games/list.ts";
import { SpareOffer } from "../../kept/spare-offer.tsx";
import type { LocalGame } from "../../session/frames.ts";
import { useInviteOrigin } from "../../session/invites.ts";
import { ChallengeButton } from "../../solo/challenge-button.tsx";
import type { Score } from "../../solo/diary.ts";
import type { Puzzle } from "../../solo/puzzle.ts";
import { replayOfResult, resultOf } from "../../solo/solo-screen.tsx";
import type { StreakStats } from "../../solo/streak.ts";
import { GameReview, ReplayActions, ReviewDialog } from "../../table/review.tsx";
import { describeBest, Figures } from "../../table/solo-stats.tsx";
import { Button, Link } from "../../ui/buttons.tsx";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { playSound } from "../../ui/sound.tsx";
import { againstPar, MARKS, marksOf, marksPerLine, type Summary, shareText } from "./summary.ts";
import styles from "./daily-result.module.css";

interface DailyResultProps {
  puzzle: Puzzle;
  today: Day;
  score: Score;
  /** `null` if the device has the score but no longer the moves. */
  game: LocalGame | null;
  par: number;
  standing: StreakStats;
  /** What comes next. */
  children: ComponentChildren;
}

export function DailyResult({ puzzle, today, score, game, par, standing, children }: DailyResultProps) {
  const { streak, longestStreak } = standing;
  const summary = { ...score, par, streak, marks: game ? marksOf(puzzle.settings.tries(game.steps)) : [] };
  const [reviewIsOpen, setReviewIsOpen] = useState(false);
  const result = useMemo(() => game && resultOf(game), [game?.steps]);
  const replay = useMemo(() => result && replayOfResult(puzzle.game, result, game?.startedAt), [result]);
  const morePuzzles = PUZZLE_PAGES[puzzle.game];
  useEffect(() => void playSound("win"), []);

  return (
    <>
      <MessagePage>
        {summary.slips <= par && <Confetti />}
        <div>
          <p class="eyebrow">{words.gameAndDate({ game: GAMES[puzzle.game].title, date: describeDay(puzzle.day) })}</p>
          <Heading look={styles.score}>{puzzle.settings.describeSlips({ count: score.slips })}</Heading>
          <p>
            <b class={styles.verdict}>{words.verdict(againstPar(summary))}</b>{" "}
            <small class="quiet">{words.parWasSet({ par })}</small>
          </p>
          {score.late && <p class={styles.lateStamp}>{words.playedLate}</p>}
        </div>
        {game && <Marks {...summary} />}
        <Figures
          figures={[
            words.streak({ days: streak }),
            words.longestStreak({ days: longestStreak }),
            bestFigure(standing, score),
          ]}
        />
        <div class="row">
          <ShareButton
            label={words.share}
            look="button primary"
            content={{ text: shareText(puzzle, summary, useInviteOrigin(), today) }}
          />
          {replay && <Button onClick={() => setReviewIsOpen(true)}>{words.review}</Button>}
        </div>
        {result && <ChallengeButton challengeFrom={(name) => ({ ...puzzle, results: [{ ...result, name }] })} />}
        {children}
        <SpareOffer />
        <div class={clsx("links", styles.onward)}>
          {listGames().map(
            ([other, { title }]) =>
              DAILIES[other] &&
              other !== puzzle.game && (
                <Link key={other} to={PUZZLE_PAGES[other] ?? `/daily/${other}`}>
                  {words.otherPuzzle({ game: title })}
                </Link>
              ),
          )}
          {morePuzzles && <Link to={morePuzzles}>{words.shortPuzzles}</Link>}
          <Link to={`/daily/${puzzle.game}/${puzzle.day.slice(0, 7)}`}>{words.calendar}</Link>
          <Link to="/">{words.goHome}</Link>
        </div>
      </MessagePage>
      {reviewIsOpen && replay && (
        <ReviewDialog onClose={() => setReviewIsOpen(false)}>
          <ReplayActions finished={replay.finished} />
          <small class="quiet">{words.replaySpoils}</small>
          <GameReview replay={replay} />
        </ReviewDialog>
      )}
    </>
  );
}

export function bestFigure({ best }: StreakStats, { hints }: Score): ComponentChildren {
  return best === null && hints > 0 ? words.hintSetsNoBest() : describeBest(best ?? undefined);
}

const MARK_LOOKS = { clean: styles.clean, close: styles.close, slow: styles.slow };
const MARK_NAMES = { clean: words.clean, close: words.close, slow: words.slow };

/** The block that the shared text has, drawn, with a key to it. */
function Marks({ marks }: Summary) {
  const clean = marks.filter((mark) => mark === "clean").length;
  return (
    <figure class={styles.marks}>
      <div style={{ "--per-line": marksPerLine(marks) }} aria-hidden="true">
        {marks.map((mark, index) => (
          <i key={index} class={MARK_LOOKS[mark]} style={{ animationDelay: `${index * 20}ms` }} />
        ))}
      </div>
      <figcaption>
        {words.atFirstTry({ clean, all: marks.length })}
        <ul class="plain-list">
          {MARKS.map((mark) => (
            <li key={mark}>
              <i class={MARK_LOOKS[mark]} />
              {MARK_NAMES[mark]}
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}
