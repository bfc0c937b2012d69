// A helping hand for cards that lie face down. It lies over the grid, and is fetched only where someone has help.
import { useLayoutEffect, useRef } from "preact/hooks";
import * as words from "#words/help";
import { coordinate } from "../../../../src/games/match-maker/board.ts";
import type { FaceDown } from "../../../../src/games/match-maker/types.ts";
import { listOf } from "../../../../src/words/grammar.ts";
import type { BoardProps } from "../../game-ui.ts";
import { pointedAt, usePointing } from "../../help/pointing.ts";
import { Finger, Light, Spoken } from "../../help/signs.tsx";
import styles from "./face-down.module.css";

export default function HelpOverGrid(props: BoardProps<FaceDown>) {
  const { columns, rows, up, gone, lit } = props.frame.view;
  const isFaceDown = (card: number) => !gone.includes(card) && !up.some((shown) => shown.card === card);
  const point = usePointing(props, words.tapACard);
  const ref = useTapsOnGrid((row, column) => isFaceDown(row * columns + column) && point?.(row * columns + column));
  const pointed = pointedAt(props);
  const finger = pointed && isFaceDown(pointed.piece) && pointed;
  const nameOf = (card: number) => coordinate(card, columns);

  return (
    <div class={styles.root} ref={ref}>
      {Array.from({ length: columns * rows }, (_, card) => (
        <span key={card} class={styles.place}>
          {lit && isFaceDown(card) && <Light kind={lit.includes(card) ? "lit" : "dimmed"} look={styles.light} />}
          {finger && finger.piece === card && <Finger by={finger.by} />}
        </span>
      ))}
      {/* The grid describes each lit card by this. */}
      <span id="lit" hidden>
        {words.litUp}
      </span>
      <Spoken
        sentences={[
          lit && words.twinIsAmong({ cards: listOf(lit.map(nameOf)) }),
          finger && words.pointsAt({ name: finger.by.name, thing: nameOf(finger.piece) }),
        ]}
      />
    </div>
  );
}

/** Hears taps and keys on the cards of the grid beside `ref`, which ignores them when it is not this screen's turn. */
function useTapsOnGrid(onTap: (row: number, column: number) => void) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = ref.current?.parentElement;
    function hear({ target }: Event): void {
      const cell = (target as Element).closest("button")?.closest("td");
      if (cell) onTap(cell.closest("tr")?.rowIndex ?? 0, cell.cellIndex);
    }
    board?.addEventListener("click", hear);
    return () => board?.removeEventListener("click", hear);
  });
  return ref;
}
