import { useMemo, useState } from "preact/hooks";
import { itemAt } from "../../src/games/item-at.ts";
import { GAMES } from "../../src/games/list.ts";
import { Button } from "../components/button.tsx";
import { useBoxSize } from "../components/use-box-size.ts";
import { useLoaded } from "../components/use-loaded.ts";
import { dayOf, describeDay } from "../daily/calendar.ts";
import type { Frame } from "../games/game-ui.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import { frameAt, type LocalGame, type Position } from "../local/frames.ts";
import { navigate } from "../navigation.ts";
import { GameReview, playersOf } from "../review/review.tsx";
import { ReviewDialog } from "../review/review-dialog.tsx";
import { GameScreen } from "../screens/game/game-screen.tsx";
import { Controls } from "./controls.tsx";
import type { Replay } from "./link.ts";
import { ReplayActions } from "./replay-actions.tsx";
import { usePlayback } from "./use-playback.ts";
import "./replay-screen.css";

/** In pixels: from here on, the review fits beside the board. */
const WIDE = 1200;

export function ReplayScreen({ replay }: { replay: Replay }) {
  const { finished, steps } = replay;
  const entry = GAME_ENTRIES[finished.game];
  const ui = useLoaded(entry.load);
  const game = { rules: GAMES[finished.game], steps, startedAt: finished.startedAt, endedAt: finished.endedAt };
  const playback = usePlayback(game);
  const frame = useMemo(() => frameOverTheShoulder(game, playback.position), [playback.position]);
  const players = useMemo(() => playersOf(finished), []);
  const [reviewIsOpen, setReviewIsOpen] = useState(false);
  const { ref, width, height } = useBoxSize();
  const wide = width >= WIDE && width > height;

  const show = (step: number) => {
    playback.goTo(step);
    setReviewIsOpen(false);
  };
  const review = (
    <>
      <p class="eyebrow">
        {entry.title}, {describeDay(dayOf(new Date(finished.endedAt)))}
      </p>
      <ReplayActions finished={finished} watching />
      <GameReview replay={replay} onShow={show} />
    </>
  );

  return (
    <div class={wide ? "replay wide" : "replay"} ref={ref}>
      {ui && (
        <GameScreen
          ui={ui}
          frame={frame}
          you={null}
          players={players}
          canMove={false}
          onMove={async () => false}
          onClose={() => navigate("/")}
          banner={playback.position.step === 0 && !playback.playing && `${entry.title} replay`}
        >
          <Controls playback={playback}>
            {!wide && (
              <Button look="button small" onClick={() => setReviewIsOpen(true)}>
                Review
              </Button>
            )}
          </Controls>
        </GameScreen>
      )}
      {wide && (
        <aside aria-label="Review">
          <div class="panel stack">
            <h2>How it went</h2>
            {review}
          </div>
        </aside>
      )}
      {!wide && reviewIsOpen && <ReviewDialog onClose={() => setReviewIsOpen(false)}>{review}</ReviewDialog>}
    </div>
  );
}

/** The game is over and has no secrets left, so a replay shows what the player whose turn it is could see. */
function frameOverTheShoulder(game: LocalGame, position: Position): Frame {
  const pending = game.rules.pending(itemAt(game.steps, position.step).state);
  return frameAt(game, position, pending.kind === "over" ? null : pending.seat);
}
