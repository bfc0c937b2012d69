import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import { playSound } from "../../ui/sound.tsx";
import type { BoardProps } from "../game-ui.ts";
import { cardAfterKey } from "./arrow-keys.ts";
import type { CardLook } from "./card.tsx";
import { completedAttempt } from "./changes.ts";
import { Combo } from "./combo.tsx";
import { flyToSeat } from "./fly-to-seat.ts";
import { fitGrid } from "./layout.ts";
import { Picture } from "./picture.tsx";
import { type Controls, Place } from "./place.tsx";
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
  const [justDealt] = useState(up.length + gone.length + misses === 0);
  const { isTurning, canFlip, tap } = useTaps(props);
  const departing = useDepartures(frame, (card, owner) => {
    const face = table.current?.querySelectorAll(".card-face")[card];
    if (face) flyToSeat(face, owner);
  });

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
      table.current?.querySelectorAll("button")[next]?.focus();
    },
  });

  function lookOf(card: number): CardLook {
    if (gone.includes(card)) return departing.some((other) => other.card === card && other.owner) ? "won" : "gone";
    if (up.some((other) => other.card === card)) return up.length === 2 ? "missed" : "up";
    return isTurning(card) ? "turning" : "down";
  }

  function cell(card: number) {
    const faceUp = up.find((other) => other.card === card);
    return (
      <Place
        key={card}
        card={card}
        columns={columns}
        holds={faceUp?.picture ?? (gone.includes(card) ? "empty" : "face down")}
        look={lookOf(card)}
        picture={(faceUp ?? departing.find((other) => other.card === card))?.picture}
        canFlip={canFlip(card)}
        controls={tv ? null : controls}
      />
    );
  }

  return (
    <table ref={table} class={justDealt ? "dealt" : undefined} role={tv ? undefined : "grid"} aria-label="Cards">
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>{Array.from({ length: columns }, (_, column) => cell(row * columns + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
