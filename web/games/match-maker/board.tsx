import { useEffect, useRef, useState } from "preact/hooks";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import { useBoxSize } from "../../components/use-box-size.ts";
import { playSound } from "../../feedback/sound.ts";
import type { BoardProps } from "../game-ui.ts";
import { cardAfterKey } from "./arrow-keys.ts";
import { Card, type CardLook } from "./card.tsx";
import { completedAttempt } from "./changes.ts";
import { Combo } from "./combo.tsx";
import { flyToSeat } from "./fly-to-seat.ts";
import { fitGrid } from "./layout.ts";
import { Picture } from "./picture.tsx";
import { useDepartures } from "./use-departures.ts";
import { useSounds } from "./use-sounds.ts";
import { useTaps } from "./use-taps.ts";
import "./board.css";

export function Board(props: BoardProps<MatchMaker>) {
  const { frame } = props;
  const { columns, rows, startedAt, gone, streak, turn } = frame.view;
  const { ref, width, height } = useBoxSize<HTMLDivElement>();
  const { cell, gutter } = fitGrid({ width, height }, columns, rows);
  const sizes = {
    "--cell-width": `${cell.width}px`,
    "--cell-height": `${cell.height}px`,
    "--unit": `${Math.min(cell.width, cell.height) / 100}px`,
    "--gutter": `${gutter}px`,
    "--columns": columns,
    "--rows": rows,
  };
  const heightOf = (card: number) => (Math.floor(card / columns) + 0.5) / rows;
  useSounds(frame, props.you);

  return (
    <div class="memory-board" ref={ref} style={sizes}>
      {/* It draws nothing, but fetches the file that holds every picture, well before the first flip. */}
      <span class="visually-hidden">
        <Picture name="blank" />
      </span>
      <Grid key={startedAt} {...props} />
      {completedAttempt(frame) === "combo" && <Combo key={turn} streak={streak} avoid={gone.slice(-2).map(heightOf)} />}
    </div>
  );
}

/** The cards of one deal. */
function Grid(props: BoardProps<MatchMaker>) {
  const { frame, tv } = props;
  const { columns, rows, up, gone, misses } = frame.view;
  const table = useRef<HTMLTableElement>(null);
  const [tabStop, setTabStop] = useState(0);
  const [justDealt] = useState(up.length + gone.length + misses === 0);
  const { isTurning, canFlip, tap } = useTaps(props);
  const departing = useDepartures(frame, (card, owner) => {
    const face = table.current?.querySelectorAll(".card-face")[card];
    if (face) flyToSeat(face, owner);
  });

  useEffect(() => {
    if (justDealt) playSound("deal");
  }, [justDealt]);

  function moveFocus(event: KeyboardEvent): void {
    const card = cardAfterKey(event.key, tabStop, columns, rows);
    if (card === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    table.current?.querySelectorAll("button")[card]?.focus();
  }

  function lookOf(card: number): CardLook {
    if (gone.includes(card)) return departing.some((other) => other.card === card && other.owner) ? "won" : "gone";
    if (up.some((other) => other.card === card)) return up.length === 2 ? "missed" : "up";
    return isTurning(card) ? "turning" : "down";
  }

  function cell(card: number, column: number, row: number) {
    const place = coordinate(card, columns);
    const faceUp = up.find((other) => other.card === card);
    const label = `${place}, ${faceUp?.picture ?? (gone.includes(card) ? "empty" : "face down")}`;
    const drawn = (
      <Card look={lookOf(card)} picture={(faceUp ?? departing.find((other) => other.card === card))?.picture} />
    );
    return (
      <td key={card} style={{ "--column": column, "--row": row }}>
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
        {tv ? (
          <span class="card-place" role="img" aria-label={label}>
            {drawn}
          </span>
        ) : (
          // An empty place keeps its button, and none is ever `disabled`, so that the focus is never lost.
          <button
            type="button"
            class="card-place"
            aria-label={label}
            aria-disabled={!canFlip(card)}
            tabIndex={card === tabStop ? 0 : -1}
            onFocus={() => setTabStop(card)}
            onKeyDown={moveFocus}
            onClick={() => tap(card)}
          >
            {drawn}
          </button>
        )}
      </td>
    );
  }

  return (
    <table ref={table} class={justDealt ? "dealt" : undefined} role={tv ? undefined : "grid"} aria-label="Cards">
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>{Array.from({ length: columns }, (_, column) => cell(row * columns + column, column, row))}</tr>
        ))}
      </tbody>
    </table>
  );
}
