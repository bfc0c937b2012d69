import { clsx } from "clsx";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import words from "#words/replay";
import * as reviewWords from "#words/review";
import { itemAt } from "../../../src/games/item-at.ts";
import { GAMES } from "../../../src/games/list.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { useScreenAwake } from "../../device/wake-lock.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { BrokenLink, useFragment } from "../../links/link-page.tsx";
import { decodeReplay, type Replay } from "../../links/replay.ts";
import { frameAt } from "../../session/frames.ts";
import { rememberDeal } from "../../solo/known-deals.ts";
import { GameScreen } from "../../table/game-screen.tsx";
import { GameReview, playersOf, ReplayActions, ReviewDialog } from "../../table/review.tsx";
import { Figures } from "../../table/solo-stats.tsx";
import { Button } from "../../ui/buttons.tsx";
import { dayOf, describeDay } from "../../ui/calendar.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import { navigate } from "../../ui/navigation.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Controls, usePlayback } from "./playback.tsx";
import styles from "./replay-page.module.css";

/** The game is in the link's fragment, which a browser never sends to the server. */
export default function ReplayPage() {
  const fragment = useFragment();
  const replay = useMemo(() => decodeReplay(fragment), [fragment]);
  if (!("fault" in replay)) return <ReplayScreen key={fragment} replay={replay} />;
  return <BrokenLink fault={replay.fault} words={words} />;
}

/** The width, in pixels, from which the review fits beside the board. */
const WIDE = 1200;

export function ReplayScreen({ replay }: { replay: Replay }) {
  const { finished, steps } = replay;
  const entry = GAME_ENTRIES[finished.game];
  const ui = useLoaded(entry.load);
  const game = { rules: GAMES[finished.game], steps, startedAt: finished.startedAt, endedAt: finished.endedAt };
  const playback = usePlayback(game);
  const players = useMemo(() => playersOf(finished), []);
  // The game is over and has no secrets left, so every hand is on show.
  const frame = useMemo(() => frameAt(game, playback.position, ...players.map(({ id }) => id)), [playback.position]);
  const { step } = playback.position;
  const rating = frame.view.result?.rating;
  useScreenAwake(playback.playing && frame);
  const [reviewIsOpen, setReviewIsOpen] = useState(false);
  const { ref, width, height } = useBoxSize();
  const wide = width >= WIDE && width > height;
  const showsDeal = step > 0 || (ui?.reviewShowsDeal && (wide || reviewIsOpen));
  useLayoutEffect(() => {
    if (showsDeal && players.length === 1) rememberDeal(finished.game, itemAt(steps, 0).state);
  }, [showsDeal]);

  const show = (step: number) => {
    playback.goTo(step);
    setReviewIsOpen(false);
  };
  const review = (
    <>
      <p class={clsx("eyebrow", styles.date)}>
        {words.gameAndDate({ game: entry.title, date: describeDay(dayOf(new Date(finished.endedAt))) })}
      </p>
      <ReplayActions finished={finished} watching />
      <GameReview replay={replay} onShow={show} />
    </>
  );

  return (
    <div class={styles.root} ref={ref}>
      {ui && (
        <GameScreen
          ui={ui}
          frame={frame}
          you={null}
          players={players}
          canMove={false}
          look={clsx(wide && styles.besideReview)}
          onMove={async () => false}
          onClose={() => navigate("/")}
          banner={
            rating
              ? ui.describeRating?.(rating)
              : step === 0 && !playback.playing && words.banner({ game: entry.title })
          }
        >
          <LoneFigures ui={ui} view={frame.view} />
          <Controls playback={playback}>
            {!wide && (
              <Button look="button small" onClick={() => setReviewIsOpen(true)}>
                {words.review}
              </Button>
            )}
          </Controls>
        </GameScreen>
      )}
      {wide && (
        <aside aria-label={words.review}>
          <div class="panel stack">
            <h2>{reviewWords.howItWent}</h2>
            {review}
          </div>
        </aside>
      )}
      {!wide && reviewIsOpen && <ReviewDialog onClose={() => setReviewIsOpen(false)}>{review}</ReviewDialog>}
    </div>
  );
}

/** How a game that was played alone stands. */
function LoneFigures({ ui, view }: { ui: GameUi; view: GameView }) {
  const solo = ui.soloResult(view);
  return solo && <Figures figures={[solo.figure, solo.hintsFigure].filter(Boolean)} />;
}
