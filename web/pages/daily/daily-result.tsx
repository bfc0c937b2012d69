import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { itemAt } from "../../../src/games/item-at.ts";
import type { LocalGame } from "../../session/frames.ts";
import { useInviteOrigin } from "../../session/invites.ts";
import { GameReview, ReplayActions, ReviewDialog } from "../../table/review.tsx";
import { Figures } from "../../table/solo-stats.tsx";
import { Button, Link } from "../../ui/buttons.tsx";
import { describeDay } from "../../ui/calendar.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { counted } from "../../ui/counted.ts";
import { Heading, MessagePage } from "../../ui/page.tsx";
import type { Player } from "../../ui/players.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { playSound } from "../../ui/sound.tsx";
import type { Standing } from "./diary.ts";
import { type Puzzle, scoreOf } from "./puzzle.ts";
import { againstPar, marksOf, marksPerLine, type Summary, shareText, withHints } from "./summary.ts";
import "./daily-result.css";

interface DailyResultProps {
  puzzle: Puzzle;
  game: LocalGame;
  players: Player[];
  par: number;
  standing: Standing;
  /** What comes next. */
  children: ComponentChildren;
}

export function DailyResult({ puzzle, game, players, par, standing, children }: DailyResultProps) {
  const { rules, steps, startedAt, endedAt } = game;
  const { streak, longestStreak, best } = standing;
  const summary = { ...scoreOf(puzzle, steps), par, streak, marks: marksOf(puzzle.settings.tries(steps)) };
  const [reviewIsOpen, setReviewIsOpen] = useState(false);
  const replay = useMemo(() => {
    const record = rules.record(itemAt(steps, steps.length - 1).state);
    return { steps, finished: { game: puzzle.game, players, startedAt, endedAt, record } };
  }, []);
  useEffect(() => playSound("win"), []);

  return (
    <div class="daily-result">
      <MessagePage>
        {summary.slips <= par && <Confetti />}
        <div>
          <p class="eyebrow">
            {rules.title}, {describeDay(puzzle.day)}
          </p>
          <Heading>{counted(summary.slips, ...puzzle.settings.unit)}</Heading>
          <p>
            <b class="daily-verdict">
              {againstPar(summary)}
              {withHints(summary)}
            </b>{" "}
            <small class="quiet">The Hard bot set par at {par}.</small>
          </p>
        </div>
        <Marks {...summary} />
        <Figures
          figures={[
            [streak, streak === 1 ? "day in a row" : "days in a row"],
            [longestStreak, "longest streak"],
            [best, "your best"],
          ]}
        />
        <div class="row">
          <ShareButton
            label="Share"
            look="button primary"
            content={{ text: shareText(puzzle, summary, useInviteOrigin()) }}
          />
          <Button onClick={() => setReviewIsOpen(true)}>Review</Button>
        </div>
        {children}
        <Link to="/">Go to the home page</Link>
      </MessagePage>
      {reviewIsOpen && (
        <ReviewDialog onClose={() => setReviewIsOpen(false)}>
          <ReplayActions finished={replay.finished} />
          <small class="quiet">A replay shows the deal, so send it to those who have played this puzzle.</small>
          <GameReview replay={replay} />
        </ReviewDialog>
      )}
    </div>
  );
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
      <figcaption>
        {clean} of {marks.length} at the first try
      </figcaption>
    </figure>
  );
}
