// Questions on the left and answers on the right, under a line that tells of the latest attempt.
import { clsx } from "clsx";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as words from "#words/face-up";
import { faceOnShow, lengthOf } from "../../../../src/games/match-maker/face-text.ts";
import type { FaceUp, PickedCard } from "../../../../src/games/match-maker/face-up/types.ts";
import { useBoxSize } from "../../../ui/hooks.ts";
import { Reveal } from "../../drawings/reveal.tsx";
import type { BoardProps } from "../../game-ui.ts";
import { DeckFace } from "../deck/face.tsx";
import { useLearning } from "../deck/learning.ts";
import { kindOf } from "../faces/list.ts";
import { useHelp } from "../help/face-up.tsx";
import { cardAfterKey } from "../layout.ts";
import { Latest } from "./latest.tsx";
import { usePicks } from "./picks.ts";
import styles from "./board.module.css";

/** In pixels. Longer words are cut short, and are read above the board once they are picked. */
const LEAST_FONT_SIZE = 11;

export function Board(props: BoardProps<FaceUp>) {
  const { frame, canMove, tv } = props;
  const { view } = frame;
  const { set, questions, rows, last } = view;
  const { ref, width, height } = useBoxSize<HTMLDivElement>();
  const { picked, tap } = usePicks(props);
  const help = useHelp(props, picked);
  const { drawn } = view.deck;
  const focus = useFocus(view);
  const isMatch = last !== null && last.outcome !== "miss";
  useLearning(props, isMatch ? last.cards : null, last?.outcome === "known" ? "known" : "mistaken");

  // Nobody reads ahead during the count before a race.
  const isShown = view.status !== "starting" && view.faces.length > 0;
  const faces = view.faces.map(
    ({ card, text }): PickedCard => ({ card, ...faceOnShow(view.deck, text, card % 2 ? 1 : 0) }),
  );
  // No card moves while its set is on show.
  const [share, heights] = useMemo(() => [shareOfQuestions(faces), heightsOf(faces)] as const, [set, isShown]);
  const sizes = { least: LEAST_FONT_SIZE, most: Math.min(height / 19, width / 14) };

  function placeOf(card: number) {
    const face = isShown ? faces.find((one) => one.card === card) : undefined;
    const attempted = picked.length % 2 === 0 && last?.cards.find((one) => one.card === card);
    const won = isMatch && picked.length === 0 && view.gone.includes(card) && attempted;
    const look = won
      ? "won"
      : !face
        ? "gone"
        : attempted && !isMatch
          ? "missed"
          : picked.includes(card)
            ? "picked"
            : "up";
    const shown = won || face;
    const name = face && kindOf(face.text).name(face);
    const content = (
      <>
        <span class="visually-hidden" lang={name?.lang} translate={name ? false : undefined}>
          {name?.text ?? words.empty}
        </span>
        <span key={`${set} ${isShown}`} class={styles.card} data-look={look} aria-hidden="true">
          {shown && <DeckFace text={shown.text} side={shown.side} lang={shown.lang} sizes={sizes} look={styles.face} />}
        </span>
        {face && help.signsOn(card)}
      </>
    );
    return tv ? (
      <span key={card} class={styles.place}>
        {content}
      </span>
    ) : (
      // An empty place keeps its button, and none is ever `disabled`, so that the focus is never lost.
      <button
        key={card}
        type="button"
        class={styles.place}
        data-card={card}
        aria-pressed={picked.includes(card)}
        aria-disabled={!canMove || !face}
        tabIndex={card === focus.stop ? 0 : -1}
        onFocus={() => focus.setStop(card)}
        onKeyDown={(event) => focus.press(card, event)}
        onClick={({ timeStamp }) => (face && help.point ? help.point(card) : tap(card, timeStamp))}
      >
        {content}
      </button>
    );
  }

  const column = (cards: number[], label: string, grows: number) => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in Chrome 76.
    <div
      class={styles.column}
      style={
        drawn
          ? inRows(cards.length, width / height)
          : {
              flexGrow: grows,
              gridTemplateRows: cards.map((card) => `minmax(0, ${heights.get(card) ?? 1}fr)`).join(" "),
            }
      }
      role="group"
      aria-label={label}
    >
      {cards.map(placeOf)}
    </div>
  );
  return (
    <div class={styles.root} ref={ref}>
      <Latest view={view} held={faces.find(({ card }) => card === picked[0])} note={help.note} sizes={sizes} />
      {/* In any language the questions are on the left, so that every screen in the room looks the same. */}
      <div class={clsx(styles.columns, drawn && styles.squares)} dir="ltr" ref={focus.board} data-steady>
        {column(cardsIn(0, questions), words.questions, share)}
        {column(cardsIn(1, rows), words.answers, 1 - share)}
      </div>
      {help.spoken}
      {drawn && <Reveal won={view.reveal} isLive={frame.events.length > 0} isShared={view.scores.length > 1} />}
    </div>
  );
}

/** Drawings are square, so their questions lie above their answers, in as many rows as the board's `shape` has room for. */
function inRows(cards: number, shape: number) {
  const mostInRow = shape > 1.7 ? 6 : shape > 0.75 ? 4 : 3;
  const rows = Math.ceil(cards / mostInRow);
  return { flexGrow: rows, gridTemplateColumns: `repeat(${Math.ceil(cards / rows)}, minmax(0, 1fr))` };
}

const cardsIn = (side: number, length: number) => Array.from({ length }, (_, row) => 2 * row + side);

/** A long face among short ones has a taller row. */
function heightsOf(faces: PickedCard[]): Map<number, number> {
  return new Map(faces.map(({ card, text }) => [card, Math.min(2.6, Math.max(1, lengthOf(text) / 60))]));
}

/** A column of definitions is wider than one of words. */
function shareOfQuestions(faces: PickedCard[]): number {
  const [questions = 0, answers = 0] = [0, 1].map((side) =>
    Math.sqrt(Math.max(24, ...faces.filter((face) => face.side === side).map(({ text }) => lengthOf(text)))),
  );
  return Math.min(0.68, Math.max(0.32, questions / (questions + answers)));
}

/** Where the columns lie on their side, so do the keys. */
const TURNED_KEYS: Record<string, string> = {
  ArrowLeft: "ArrowUp",
  ArrowRight: "ArrowDown",
  ArrowUp: "ArrowLeft",
  ArrowDown: "ArrowRight",
};

/** The board is one tab stop, with arrow keys inside it. A new set may have fewer places, and then the focus moves up. */
function useFocus({ questions, rows, set, deck }: FaceUp["view"]) {
  const board = useRef<HTMLDivElement>(null);
  const [wanted, setStop] = useState(0);
  const nearest = (card: number) => Math.min(card, card % 2 ? 2 * rows - 1 : 2 * questions - 2);
  const focusOn = (card: number) =>
    board.current?.querySelector<HTMLElement>(`[data-card="${nearest(card)}"]`)?.focus();
  const hadFocus = board.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) focusOn(wanted);
  }, [set]);

  function press(card: number, event: KeyboardEvent): void {
    const next = cardAfterKey((deck.drawn && TURNED_KEYS[event.key]) || event.key, card, 2, rows);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusOn(next);
  }
  return { board, stop: nearest(wanted), setStop, press };
}
