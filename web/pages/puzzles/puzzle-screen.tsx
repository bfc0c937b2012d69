import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import * as words from "#words/puzzles";
import { type Action, scoreOf } from "../../../src/games/matchstix/puzzles/attempt.ts";
import { codeOf } from "../../../src/games/matchstix/puzzles/code.ts";
import { needsQuietMove, type Puzzle } from "../../../src/games/matchstix/puzzles/solver.ts";
import { deviceStore } from "../../device/storage.ts";
import { useScreenAwake } from "../../device/wake-lock.ts";
import { Basics } from "../../games/matchstix/instructions.tsx";
import { LessonOffer, stopOfferingLesson } from "../../games/matchstix/lesson-offer.tsx";
import { PuzzleBoard, type PuzzleBoardProps } from "../../games/matchstix/puzzle-board.tsx";
import { useInviteOrigin } from "../../session/invites.ts";
import { Banner, BannerWords } from "../../table/banner.tsx";
import { BoardArea, Corner, GameLayout, Notes } from "../../table/game-layout.tsx";
import { navigate } from "../../ui/navigation.ts";
import { ShareButton } from "../../ui/share-button.tsx";
import styles from "./puzzle-screen.module.css";

interface PuzzleScreenProps {
  title: string;
  /** A few words under the title. */
  subtitle?: string;
  /** A picture of how far the player has come. */
  progress?: ComponentChildren;
  /** Where progress is saved, if it is. */
  storageKey?: string;
  /** A `Solving`, or nothing while the puzzle is being found. */
  children: ComponentChildren;
}

const HELP = { Instructions: Help };

/** All that stays in place from one puzzle to the next. */
export function PuzzleScreen({ title, subtitle, progress, storageKey, children }: PuzzleScreenProps) {
  return (
    <GameLayout>
      <Banner>
        <BannerWords>
          {title} {subtitle && <small>{subtitle}</small>}
        </BannerWords>
      </Banner>
      <div class={styles.progress}>{progress}</div>
      <BoardArea>
        <div class={styles.column}>
          <LessonOffer />
          {children}
        </div>
      </BoardArea>
      <Notes>{storageKey && <StorageNote storageKey={storageKey} />}</Notes>
      <Corner ui={HELP} view={null} onClose={() => navigate("/puzzles")} />
    </GameLayout>
  );
}

export function StorageNote({ storageKey }: { storageKey: string }) {
  return deviceStore.isSaved(storageKey) ? null : (
    <p class="note" role="status">
      {words.notKept}
    </p>
  );
}

function Help() {
  return (
    <Basics>
      {[words.helpGoal, words.helpQuiet, words.helpUndo, words.helpLadder].map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </Basics>
  );
}

interface SolvingProps extends Pick<PuzzleBoardProps, "task" | "attempt" | "turn" | "onAct" | "children"> {
  puzzle: Puzzle;
  /** What to say once it is solved, if there is more to say than that. */
  praise?: string | false;
}

/** The board of one puzzle. Its child is the button that leads on. */
export function Solving({ puzzle, praise, onAct, children, ...board }: SolvingProps) {
  const { slips, hints } = scoreOf(board.attempt);
  useScreenAwake(board.attempt);
  const url = `${useInviteOrigin()}/puzzles/${codeOf(puzzle)}`;
  function act(action: Action): boolean {
    stopOfferingLesson();
    return onAct(action);
  }
  return (
    <PuzzleBoard
      {...board}
      onAct={act}
      prompt={(needsQuietMove(puzzle) ? words.quietTask : words.task)({ count: puzzle.cards.length })}
      praise={praise || (slips + hints === 0 ? words.solvedAtOnce : words.solvedInTheEnd)}
      tool={<small class={clsx("quiet", styles.tip)}>{words.turnCards}</small>}
      look={styles.board}
    >
      <ShareButton label={words.sharePuzzle} look="button small" content={{ url }} />
      {children}
    </PuzzleBoard>
  );
}
