import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/daily";
import { GAMES } from "../../../src/games/list.ts";
import { lastState } from "../../../src/games/steps.ts";
import { keepOffline } from "../../device/offline.ts";
import type { LocalGame } from "../../session/frames.ts";
import { useInviteOrigin } from "../../session/invites.ts";
import { GameReview, ReplayActions, ReviewDialog } from "../../table/review.tsx";
import { describeBest, Figures } from "../../table/solo-stats.tsx";
import { Button, Link } from "../../ui/buttons.tsx";
import { describeDay } from "../../ui/calendar.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";
import type { Player } from "../../ui/players.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { playSound } from "../../ui/sound.tsx";
import type { Standing } from "./diary.ts";
import type { Puzzle, Score } from "./puzzle.ts";
import { againstPar, marksOf, marksPerLine, type Summary, shareText } from "./summary.ts";
import "./daily-result.css";

interface DailyResultProps {
  puzzle: Puzzle;
  score: Score;
  /** `null` if the device has the score but no longer the moves. */
  game: LocalGame | null;
  players: Player[];
  par: number;
  standing: Standing;
  /** What comes next. */
  children: ComponentChildren;
}

export function DailyResult({ puzzle, score, game, players, par, standing, children }: DailyResultProps) {
  const { streak, longestStreak } = standing;
  const summary = { ...score, par, streak, marks: game ? marksOf(puzzle.settings.tries(game.steps)) : [] };
  const [reviewIsOpen, setReviewIsOpen] = useState(false);
  useEffect(keepOffline, []);
  const replay = useMemo(() => {
    if (!game) return null;
    const { rules, steps, startedAt, endedAt } = game;
    return {
      steps,
      finished: { game: puzzle.game, players, startedAt, endedAt, record: rules.record(lastState(steps)) },
    };
  }, [game?.steps]);
  useEffect(() => playSound("win"), []);

  return (
    <div class="daily-result">
      <MessagePage>
        {summary.slips <= par && <Confetti />}
        <div>
          <p class="eyebrow">{words.gameAndDate({ game: GAMES[puzzle.game].title, date: describeDay(puzzle.day) })}</p>
          <Heading>{puzzle.settings.describeSlips({ count: score.slips })}</Heading>
          <p>
            <b class="daily-verdict">{words.verdict(againstPar(summary))}</b>{" "}
            <small class="quiet">{words.parWasSet({ par })}</small>
          </p>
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
            content={{ text: shareText(puzzle, summary, useInviteOrigin()) }}
          />
          {replay && <Button onClick={() => setReviewIsOpen(true)}>{words.review}</Button>}
        </div>
        {children}
        <Link to="/">{words.goHome}</Link>
      </MessagePage>
      {reviewIsOpen && replay && (
        <ReviewDialog onClose={() => setReviewIsOpen(false)}>
          <ReplayActions finished={replay.finished} />
          <small class="quiet">{words.replaySpoils}</small>
          <GameReview replay={replay} />
        </ReviewDialog>
      )}
    </div>
  );
}

export function bestFigure({ best }: Standing, { hints }: Score): ComponentChildren {
  return best === null && hints > 0 ? words.hintSetsNoBest() : describeBest(best ?? undefined);
}

/** The block that the shared text has, drawn. */
function Marks({ marks }: Summary) {
  const clean = marks.filter((mark) => mark === "clean").length;
  return (
    <figure class="marks">
      <div style={{ "--per-line": marksPerLine(marks) }} aria-hidden="true">
        {marks.map((mark, index) => (
          <i key={index} class={mark} style={{ animationDelay: `${index * 20}ms` }} />
        ))}
      </div>
      <figcaption>{words.atFirstTry({ clean, all: marks.length })}</figcaption>
    </figure>
  );
}
