import { useMemo } from "preact/hooks";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import { Card, type CardLook } from "./card.tsx";

interface PlaceProps {
  card: number;
  columns: number;
  /** What a screen reader says is here: "face down", "red star" or "empty". */
  holds: string;
  look: CardLook;
  picture: string | undefined;
  canFlip: boolean;
  /** `null` on a TV. The same object from render to render. */
  controls: Controls | null;
}

export interface Controls {
  tap(card: number): void;
  press(card: number, event: KeyboardEvent): void;
}

/** One cell of the board. A flip changes few of them, and the rest cost a slow phone nothing. */
export function Place({ card, columns, holds, look, picture, canFlip, controls }: PlaceProps) {
  const drawn = useMemo(() => <Card look={look} picture={picture} />, [look, picture]);
  return useMemo(() => {
    const [column, row] = [card % columns, Math.floor(card / columns)];
    const place = coordinate(card, columns);
    return (
      <td style={{ "--column": column, "--row": row }}>
        {row === 0 && (
          <span class="column-letter" aria-hidden="true">
            {place[0]}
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
            aria-label={`${place}, ${holds}`}
            aria-disabled={!canFlip}
            tabIndex={card === 0 ? 0 : -1}
            onFocus={({ currentTarget }) => takeTabStop(currentTarget)}
            onKeyDown={(event) => controls.press(card, event)}
            onClick={() => controls.tap(card)}
          >
            {drawn}
          </button>
        ) : (
          <span class="card-place" role="img" aria-label={`${place}, ${holds}`}>
            {drawn}
          </span>
        )}
      </td>
    );
  }, [card, columns, holds, canFlip, controls, drawn]);
}

/** The board is one tab stop, which follows the focus. As state, it would draw the board twice for each tap. */
function takeTabStop(button: HTMLButtonElement): void {
  button.closest("table")?.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  button.tabIndex = 0;
}
