import { useLayoutEffect } from "preact/hooks";
import * as words from "#words/anytime";
import { outOf, pause, yourProgress } from "#words/race";
import { waitingForConnection } from "#words/ui";
import type { AnytimeBoard, AnytimeView } from "../../../../src/protocol/anytime.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import type { Frame } from "../../../session/frames.ts";
import { Button } from "../../../ui/buttons.tsx";
import { useTicking } from "../../../ui/hooks.ts";
import { useBack } from "../../../ui/navigation.ts";
import { runningGame } from "../../../ui/running-game.ts";
import { describeTime } from "../../../ui/stopwatch.ts";
import { Log } from "../../announcer.tsx";
import { Banner, BannerWords } from "../../banner.tsx";
import { BoardArea, Corner, GameLayout, Notes } from "../../game-layout.tsx";
import { Locked } from "../../locked.tsx";
import type { RoomScreenProps } from "../mode.ts";
import { timeOfGo } from "./own-line.tsx";
import { useInTouch } from "./use-in-touch.ts";
import styles from "./own-board.module.css";

type OwnBoardProps = RoomScreenProps & { ui: GameUi; view: AnytimeView; board: Frame };

export function OwnBoard(props: OwnBoardProps) {
  const { visit, ui, view, board } = props;
  const { session, me } = visit;
  const own = board.view as AnytimeBoard;
  const { progress } = own.line;
  const online = session.online.value;
  const isInTouch = useInTouch(session, Boolean(own.active));
  const viewpoint = { you: me?.id ?? null, players: me ? [me] : [] };
  const lockEnds = own.status === "showing-miss" && own.deadline;
  const stepAway = () => void session.send({ type: "step-away" });
  // Another of the player's tabs may stay connected, so going does not stop the clock by itself.
  const leave = () => {
    session.tell({ type: "step-away" });
    props.onClose();
  };
  useBack(online ? stepAway : null);
  useLayoutEffect(() => {
    runningGame.value = { yourTurn: false };
    return () => {
      runningGame.value = null;
    };
  }, []);

  return (
    <GameLayout edge={Boolean(lockEnds) && "urgent"}>
      <Banner tone={Boolean(lockEnds) && "urgent"}>
        {lockEnds ? (
          <Locked until={lockEnds} serverNow={session.serverNow} />
        ) : (
          <BannerWords>
            {view.boards > 1
              ? words.boardOf({ board: own.line.board + 1, boards: view.boards })
              : words.playingAs({ name: me?.name ?? "" })}
          </BannerWords>
        )}
      </Banner>
      <div class={styles.strip} data-scores>
        {/* biome-ignore lint/a11y/useSemanticElements: <meter> cannot hold words, and a progress bar is read out in percent. */}
        <div
          class={styles.progress}
          style={{ "--along": progress / view.goal }}
          role="meter"
          aria-label={yourProgress}
          aria-valuenow={progress}
          aria-valuemax={view.goal}
        >
          <b>{outOf({ count: progress, total: view.goal })}</b>
        </div>
        {isInTouch && <Stopwatch board={own} serverNow={session.serverNow} />}
        <Button look="button small" onClick={stepAway}>
          {pause}
        </Button>
      </div>
      <BoardArea paused={!isInTouch || own.status === "paused"}>
        <ui.Board
          {...viewpoint}
          frame={board}
          canMove={own.status === "playing" && isInTouch}
          onMove={session.move}
          tv={false}
        />
      </BoardArea>
      <Notes>{online && !isInTouch && <p class="note">{waitingForConnection}</p>}</Notes>
      <Corner {...props} view={own} onClose={leave} />
      <Log cue={board} say={() => (board.before ? ui.announce(board, viewpoint) : [])} />
    </GameLayout>
  );
}

function Stopwatch({ board, serverNow }: { board: AnytimeBoard; serverNow(): number }) {
  const seconds = useTicking(() => Math.floor(timeOfGo(board, serverNow()) / 1000));
  return (
    <b class={styles.time} role="timer">
      {describeTime(seconds * 1000, 0)}
    </b>
  );
}
