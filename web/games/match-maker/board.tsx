import { useEffect } from "preact/hooks";
import type { FaceUp } from "../../../src/games/match-maker/face-up/types.ts";
import type { MatchMaker } from "../../../src/games/match-maker/index.ts";
import type { FaceDown } from "../../../src/games/match-maker/types.ts";
import { deviceStore } from "../../device/storage.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import { Picture } from "../../ui/picture.tsx";
import { playsHere } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { BoardProps } from "../game-ui.ts";
import { loadDeck } from "./card.tsx";
import { Combo } from "./combo.tsx";
import { completedAttempt } from "./commentary.ts";
import { Grid } from "./grid.tsx";
import { fitGrid } from "./layout.ts";
import styles from "./board.module.css";

export const loadFaceUp = () => import("./face-up/index.ts");
const loadHelp = () => import("./help/face-down.tsx");

export function Board(props: BoardProps<MatchMaker>) {
  const { view } = props.frame;
  const isFaceUp = "faces" in view;
  const faceUp = useLoaded(isFaceUp && loadFaceUp);
  const deck = useLoaded(!isFaceUp && view.deck && loadDeck);
  useSounds(props);
  if (isFaceUp) return faceUp && <faceUp.Board {...(props as BoardProps<FaceUp>)} />;
  const faceDown = props as BoardProps<FaceDown>;
  const cards = <Cards {...faceDown} />;
  return view.deck ? deck && <deck.Board {...faceDown}>{cards}</deck.Board> : cards;
}

function Cards(props: BoardProps<FaceDown>) {
  const { frame, players } = props;
  const { columns, rows, startedAt, gone, streak, turn, lit } = frame.view;
  const Help = useLoaded((lit || players.some(({ help }) => help)) && loadHelp);
  const { ref, width, height } = useBoxSize<HTMLDivElement>();
  const { cell, gutter } = fitGrid({ width, height }, columns, rows);
  const sizes = {
    "--cell-width": `${cell.width}px`,
    "--cell-height": `${cell.height}px`,
    "--short-side": `${Math.min(cell.width, cell.height)}px`,
    "--gutter": `${gutter}px`,
    "--columns": columns,
    "--rows": rows,
  };
  const heightOf = (card: number) => (Math.floor(card / columns) + 0.5) / rows;

  return (
    // In any language, A1 is at the top left: players name places to one another.
    <div class={styles.root} dir="ltr" ref={ref} style={sizes}>
      {/* This picture is blank. It fetches the file that holds every picture, well before the first flip. */}
      <span class="visually-hidden">
        <Picture name="blank" />
      </span>
      <Grid key={startedAt} {...props} />
      {Help && <Help {...props} />}
      {completedAttempt(frame) === "combo" && <Combo key={turn} streak={streak} avoid={gone.slice(-2).map(heightOf)} />}
    </div>
  );
}

/** Semitones by which a streak lifts the combo's tune: up the major scale to an octave. */
const COMBO_PITCHES = [0, 2, 4, 5, 7, 9, 11];

function useSounds({ frame, ...viewpoint }: BoardProps<MatchMaker>): void {
  useEffect(() => {
    if (document.hidden) return;
    // Your own flip sounded as you tapped.
    if (frame.events.some(({ member, auto }) => auto || !playsHere(viewpoint, member))) playSound("flip");
    const attempt = completedAttempt(frame);
    if (attempt) playSound(attempt, attempt === "combo" ? (COMBO_PITCHES[frame.view.streak - 2] ?? 12) : 0);
    // Few ask for it, so it is fetched only for them. A game goes on well enough if it never comes.
    if (deviceStore.read("speaks"))
      import("./speak.ts").then(
        (speech) => speech.sayCards(frame.events),
        () => undefined,
      );
  }, [frame]);
}
