import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/match-maker";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { FaceDown } from "../../../src/games/match-maker/types.ts";
import { playSound } from "../../ui/sound.tsx";
import type { BoardProps } from "../game-ui.ts";
import { Card, type CardLook } from "./card.tsx";
import { useDepartures } from "./departures.ts";
import { cardAfterKey } from "./layout.ts";
import { nameFace } from "./name-face.ts";
import styles from "./grid.module.css";

/** The cards of one deal. */
export function Grid(props: BoardProps<FaceDown>) {
  const { frame, tv } = props;
  const { columns, rows, up, gone, won, misses, lit } = frame.view;
  const grid = useRef<HTMLTableElement>(null);
  const justDealt = up.length + won.join("").length + misses === 0;
  const { isTurning, canFlip, tap } = useTaps(props);
  const placeOf = (card: number) => grid.current?.querySelectorAll<HTMLElement>(`.${styles.place}`)[card];
  const departing = useDepartures(frame, (card) => placeOf(card)?.firstElementChild);

  useEffect(() => {
    if (justDealt) playSound("deal");
  }, []);

  function press(card: number, event: KeyboardEvent): void {
    const next = cardAfterKey(event.key, card, columns, rows);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    placeOf(next)?.focus();
  }

  function cellOf(card: number) {
    const shown = up.find((other) => other.card === card);
    const leaving = departing.find((other) => other.card === card);
    const isGone = gone.includes(card);
    const face = shown ?? leaving;
    let look: CardLook = isTurning(card) ? "turning" : leaving ? "returning" : "down";
    if (shown) look = up.length === 2 ? "missed" : "up";
    if (isGone) look = leaving?.owner ? "won" : "gone";

    const [column, row] = [card % columns, Math.floor(card / columns)];
    const place = coordinate(card, columns);
    const label = shown
      ? words.placeHolds({ place, picture: nameFace(shown) })
      : (isGone ? words.placeEmpty : words.placeFaceDown)({ place });
    const drawing = <Card look={look} face={face} dealt={justDealt} />;
    return (
      <td style={`--column:${column};--row:${row}`}>
        {row === 0 && (
          <span class={styles.columnLetter} translate={false} aria-hidden="true">
            {place[0]}
          </span>
        )}
        {column === 0 && (
          <span class={styles.rowNumber} aria-hidden="true">
            {row + 1}
          </span>
        )}
        {tv ? (
          <span class={styles.place} role="img" aria-label={label}>
            {drawing}
          </span>
        ) : (
          // An empty place keeps its button, and none is ever `disabled`, so that the focus is never lost.
          <button
            type="button"
            class={styles.place}
            aria-label={label}
            aria-describedby={lit?.includes(card) ? "lit" : undefined}
            aria-disabled={!canFlip(card)}
            tabIndex={card === 0 ? 0 : -1}
            onFocus={takeTabStop}
            onKeyDown={(event) => press(card, event)}
            onClick={() => tap(card)}
          >
            {drawing}
          </button>
        )}
      </td>
    );
  }

  return (
    <table ref={grid} class={styles.root} role={tv ? undefined : "grid"} aria-label={words.cards} data-steady>
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>{Array.from({ length: columns }, (_, column) => cellOf(row * columns + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * Turns taps into moves. A tapped card starts to turn at once and counts as flipped until the room answers, so that a
 * second card can follow without a round trip, while a repeated or a third tap is never sent.
 */
function useTaps({ frame: { view }, canMove, onMove }: BoardProps<FaceDown>) {
  const unanswered = useRef(new Set<{ card: number; turn: number }>()).current;
  const [, redraw] = useState({});

  const turning = () => [...unanswered].flatMap(({ card, turn }) => (turn === view.turn ? card : []));
  const shownTurning = turning();
  const isTurning = (card: number) => shownTurning.includes(card);
  const up = view.up.map(({ card }) => card);
  /** Two unanswered taps do not change this: it would disable every card for a moment, and enable them all again. */
  const canFlip = (card: number) =>
    canMove && up.length < 2 && !up.includes(card) && !isTurning(card) && !view.gone.includes(card);

  async function tap(card: number): Promise<void> {
    const flipped = new Set([...up, ...turning()]);
    if (!canFlip(card) || flipped.has(card) || flipped.size > 1) return;
    const sent = { card, turn: view.turn };
    unanswered.add(sent);
    redraw({});
    playSound("flip");
    const done = await onMove({ card });
    unanswered.delete(sent);
    // A move that was made has brought a frame of its own.
    if (done !== true) redraw({});
  }

  return { isTurning, canFlip, tap };
}

/** The board is one tab stop, which follows the focus. As state, it would draw the board twice for each tap. */
function takeTabStop({ currentTarget: button }: { currentTarget: HTMLButtonElement }): void {
  button.closest("table")?.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  button.tabIndex = 0;
}
