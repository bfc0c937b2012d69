import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as gameWords from "#words/matchstix";
import * as words from "#words/matchstix-puzzle";
import type { MemberId } from "../../../src/games/game.ts";
import { placesFor } from "../../../src/games/matchstix/moves.ts";
import {
  type Action,
  type Attempt,
  figuresMade,
  lastMatch,
  sticksIn,
  type Task,
} from "../../../src/games/matchstix/puzzles/attempt.ts";
import { allBut } from "../../../src/games/matchstix/runs.ts";
import type { Hand } from "../../../src/games/matchstix/types.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import type { Player } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
import { Confirm } from "./bar.tsx";
import { Figure } from "./figure.tsx";
import { describeCard } from "./figure-words.ts";
import { countsOnShow, EnlargeButton, EnlargedHands, Hands } from "./hands.tsx";
import { type HandsLayout, layOutHands } from "./hands-layout.ts";
import { ListButton, MoveList } from "./move-list.tsx";
import { useFocusKeptIn } from "./play-area.tsx";
import { guide } from "./puzzle-guidance.ts";
import { signsOn } from "./puzzle-signs.tsx";
import { MirrorButton, useTurning } from "./turning.tsx";
import { useGrip } from "./use-grip.ts";
import styles from "./puzzle-board.module.css";

export interface PuzzleBoardProps {
  task: Task;
  attempt: Attempt;
  /** Changes with every action. */
  turn: number;
  /** Returns whether the action was taken. */
  onAct(action: Action): boolean;
  /** What is said at the start, and once it is solved. */
  prompt: string;
  praise: string;
  /** The solution is being played for the person to watch. */
  shown?: boolean;
  /** For a moment of a game: whose it was, and the other hands that were open, where they matter. */
  among?: { seat: MemberId; rivals: Hand[]; players: Player[] };
  /** What lies between Undo and Hint. */
  tool?: ComponentChildren;
  look?: string | undefined;
  /** The buttons for what comes after it is solved. The primary one takes the focus. */
  children: ComponentChildren;
}

const ALONE = { seat: "solver", rivals: [], players: [] };
const NOT_A_MOVE = { moved: undefined, match: undefined };

/** One puzzle: what to do, the figure, the cards, Undo and Hint. Give each puzzle a board of its own, by `key`. */
export function PuzzleBoard(props: PuzzleBoardProps) {
  const { task, attempt, turn, onAct, shown = false } = props;
  const { seat, rivals, players } = props.among ?? ALONE;
  const { status, played } = attempt;
  const sticks = sticksIn(task, attempt);
  const guidance = useMemo(() => guide(task, attempt, shown), [attempt, shown]);
  const controls = useGrip(sticks, turn, status === "open" && !shown, async (move) => onAct(move));
  const { grip } = controls;
  const lastMove = useLastMove(task, attempt);

  const view = { hands: [{ member: seat, count: task.cards.length, cards: task.cards }, ...rivals] };
  const turning = useTurning(view.hands.flatMap(({ cards = [] }) => cards));
  const hands = { view, seat, you: seat, players, turning, marks: signsOn(task, attempt, guidance.cards) };
  const { ref, ...box } = useBoxSize<HTMLDivElement>();
  const layout = layOutCards(box, view, seat);
  const [dialog, setDialog] = useState<"moves" | "hands" | null>(null);
  const closeDialog = () => setDialog(null);

  const teacher = useRef<HTMLParagraphElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  useFocusKeptIn(ref);
  // This waits for a dialog around the board to note which button opened it.
  useEffect(() => {
    if (!ref.current?.contains(document.activeElement)) teacher.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    if (status !== "open") bar.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [status]);

  function goToFigure(event: KeyboardEvent): void {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    ref.current?.querySelector<HTMLElement>('[data-at][tabindex="0"]')?.focus({ preventScroll: true });
  }

  const isStuck = (grip.kind === "lifted" || grip.kind === "dragged") && placesFor(sticks, grip.from).length === 0;
  const line = isStuck
    ? gameWords.stickIsStuck
    : (guidance.line ?? (status === "solved" ? props.praise : props.prompt));
  const spoken = [...guidance.cards.map((card) => `${describeCard(card)}.`), guidance.spoken].join(" ");
  const action = (name: "undo" | "hint", label: string, isOn: boolean, look = "button small") => (
    <button key={look + name} type="button" class={look} aria-disabled={!isOn} onClick={() => isOn && onAct(name)}>
      {label}
    </button>
  );

  return (
    <div class={clsx(styles.root, props.look)}>
      <p class={styles.teacher} data-status={status} role="status" tabIndex={-1} ref={teacher} onKeyDown={goToFigure}>
        <span key={line}>{line}</span>{" "}
        <span class="visually-hidden">{grip.kind === "laid" ? gameWords.stickIsLaid : spoken}</span>
      </p>
      <div class={clsx(styles.area, layout.side === "beside" && styles.handsBeside)} ref={ref}>
        <Figure sticks={sticks} round={1} turn={turn} {...lastMove} seated controls={controls} hint={guidance.hint}>
          <ListButton onClick={() => setDialog("moves")} />
        </Figure>
        <div class={styles.bar} ref={bar}>
          {status === "solved" ? (
            <div class={styles.onward}>{props.children}</div>
          ) : status === "dead-end" ? (
            <div class={styles.onward}>{action("undo", words.undo, true, "button small primary")}</div>
          ) : grip.kind === "laid" ? (
            <Confirm onPutBack={controls.putBack} onPlay={() => controls.play(grip)} />
          ) : (
            <>
              {action("undo", words.undo, played.length > 0 && !shown)}
              {props.tool}
              <MirrorButton turning={turning} />
              {rivals.length > 0 && <EnlargeButton onClick={() => setDialog("hands")} />}
              {action("hint", guidance.nextHint ?? gameWords.hint, guidance.nextHint !== undefined)}
            </>
          )}
          {/* These buttons take each other's places, and a late second tap must not spend a hint or skip what is said. */}
          {grip.kind !== "laid" && <StrayTapShield key={status} />}
        </div>
        <div class={styles.hands}>
          {box.width > 0 && <Hands {...hands} active={null} layout={layout} onEnlarge={() => setDialog("hands")} />}
        </div>
      </div>
      {dialog === "hands" && <EnlargedHands {...hands} onClose={closeDialog} />}
      {dialog === "moves" && (
        <MoveList
          sticks={sticks}
          hand={allBut(task.cards, ...figuresMade(attempt))}
          turning={turning}
          canMove={controls.free}
          onChoose={(move, sure) => {
            closeDialog();
            (sure ? controls.play : controls.lay)(move);
          }}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}

/** The move that has just been made, which is also sounded. There is none after Undo, or when the board opens. */
function useLastMove(task: Task, attempt: Attempt) {
  const { played, status } = attempt;
  const before = useRef(played.length);
  return useMemo(() => {
    const moved = played.length > before.current ? played[played.length - 1]?.move : undefined;
    before.current = played.length;
    if (!moved) return NOT_A_MOVE;
    const card = lastMatch(task, attempt);
    // Each card of a run sounds a tone higher than the last.
    if (status === "open") playSound("match", 2 * (played.length - 1));
    else playSound(status === "solved" ? "combo" : "miss");
    return { moved, match: card ? { card } : undefined };
  }, [played.length]);
}

/** As a game lays out hands, but a lone hand of two rows is shared evenly between them. */
function layOutCards(box: { width: number; height: number }, view: { hands: Hand[] }, seat: MemberId): HandsLayout {
  const count = view.hands[0]?.count ?? 0;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isAlone = view.hands.length === 1;
  const layout = layOutHands(box, countsOnShow(view, seat, isAlone ? (count > 5 ? 4 : count) : 5), rem);
  const rows = Math.round(layout.height / layout.card);
  return isAlone && layout.side === "below" ? { ...layout, width: Math.ceil(count / rows) * layout.card } : layout;
}
