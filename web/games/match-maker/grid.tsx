import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import * as words from "#words/match-maker";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import { signal } from "../../device/signal.ts";
import { nameFace } from "../../ui/picture.tsx";
import { playSound } from "../../ui/sound.tsx";
import type { BoardProps } from "../game-ui.ts";
import { Card, type CardLook, type Shown } from "./card.tsx";
import { useDepartures } from "./departures.ts";
import { cardAfterKey } from "./layout.ts";

/** The cards of one deal. */
export function Grid(props: BoardProps<MatchMaker>) {
  const { frame, tv } = props;
  const { columns, rows, up, gone, won, misses } = frame.view;
  const grid = useRef<HTMLTableElement>(null);
  const [justDealt] = useState(up.length + won.flat().length + misses === 0);
  const { isTurning, canFlip, tap } = useTaps(props);
  const departing = useDepartures(frame, (card) => grid.current?.querySelectorAll(".card-face")[card]);

  useEffect(() => {
    if (justDealt) playSound("deal");
  }, [justDealt]);

  const latestTap = useRef(tap);
  latestTap.current = tap;
  const [controls] = useState<Controls>({
    tap: (card) => latestTap.current(card),
    press(card, event) {
      const next = cardAfterKey(event.key, card, columns, rows);
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      grid.current?.querySelectorAll("button")[next]?.focus();
    },
  });

  function lookOf(card: number): CardLook {
    if (gone.includes(card)) return departing.some((other) => other.card === card && other.owner) ? "won" : "gone";
    if (up.some((other) => other.card === card)) return up.length === 2 ? "missed" : "up";
    return isTurning(card) ? "turning" : "down";
  }

  function cell(card: number) {
    const faceUp = up.find((other) => other.card === card);
    const place = coordinate(card, columns);
    const label = faceUp
      ? words.placeHolds({ place, picture: nameFace(faceUp) })
      : (gone.includes(card) ? words.placeEmpty : words.placeFaceDown)({ place });
    return (
      <Place
        key={card}
        card={card}
        columns={columns}
        label={label}
        look={lookOf(card)}
        face={faceUp ?? departing.find((other) => other.card === card)}
        canFlip={canFlip(card)}
        controls={tv ? null : controls}
      />
    );
  }

  return (
    <table ref={grid} class={justDealt ? "dealt" : undefined} role={tv ? undefined : "grid"} aria-label={words.cards}>
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>{Array.from({ length: columns }, (_, column) => cell(row * columns + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * Turns taps into moves. A tapped card starts to turn at once and counts as flipped until the room answers, so that a
 * second card can follow without a round trip, while a repeated or a third tap is never sent.
 */
function useTaps({ frame: { view }, canMove, onMove }: BoardProps<MatchMaker>) {
  const [unanswered] = useState(() => signal<{ card: number; turn: number }[]>([]));

  const isTurning = (card: number) => unanswered.value.some((tap) => tap.card === card && tap.turn === view.turn);

  function canFlip(card: number): boolean {
    const tapped = unanswered.value.filter(({ turn }) => turn === view.turn);
    const flipped = new Set([...view.up, ...tapped].map((flip) => flip.card));
    return canMove && flipped.size < 2 && !flipped.has(card) && !view.gone.includes(card);
  }

  async function tap(card: number): Promise<void> {
    if (!canFlip(card)) return;
    const sent = { card, turn: view.turn };
    unanswered.value = [...unanswered.value, sent];
    playSound("flip");
    await onMove({ card });
    unanswered.value = unanswered.value.filter((other) => other !== sent);
  }

  return { isTurning, canFlip, tap };
}

interface PlaceProps {
  card: number;
  columns: number;
  /** For a screen reader: "C4, face down". */
  label: string;
  look: CardLook;
  face: Shown | undefined;
  canFlip: boolean;
  /** `null` on a TV. The same object from render to render. */
  controls: Controls | null;
}

interface Controls {
  tap(card: number): void;
  press(card: number, event: KeyboardEvent): void;
}

/** One cell of the board. A flip changes few of them, and the rest cost a slow phone nothing. */
function Place({ card, columns, label, look, face, canFlip, controls }: PlaceProps) {
  const drawn = useMemo(() => <Card look={look} face={face} />, [look, face?.picture]);
  return useMemo(() => {
    const [column, row] = [card % columns, Math.floor(card / columns)];
    return (
      <td style={{ "--column": column, "--row": row }}>
        {row === 0 && (
          <span class="column-letter" translate={false} aria-hidden="true">
            {coordinate(card, columns)[0]}
          </span>
        )}
        {column === 0 && (
          <span class="row-number" aria-hidden="true">
            {row + 1}
          </span>
        )}
        {controls ? (
          // An empty place keeps its button, and none is ever `disabled`, so that the focus is never lost.
          <button
            type="button"
            class="card-place"
            aria-label={label}
            aria-disabled={!canFlip}
            tabIndex={card === 0 ? 0 : -1}
            onFocus={({ currentTarget }) => takeTabStop(currentTarget)}
            onKeyDown={(event) => controls.press(card, event)}
            onClick={() => controls.tap(card)}
          >
            {drawn}
          </button>
        ) : (
          <span class="card-place" role="img" aria-label={label}>
            {drawn}
          </span>
        )}
      </td>
    );
  }, [card, columns, label, canFlip, controls, drawn]);
}

/** The board is one tab stop, which follows the focus. As state, it would draw the board twice for each tap. */
function takeTabStop(button: HTMLButtonElement): void {
  button.closest("table")?.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  button.tabIndex = 0;
}
