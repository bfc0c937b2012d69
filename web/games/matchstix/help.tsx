// A helping hand in Matchstix. It is fetched only where someone has help.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import * as words from "#words/help";
import { stick as describeStick } from "#words/matchstix";
import { middle, type Stick } from "../../../src/games/matchstix/sticks.ts";
import type { Lit, Matchstix } from "../../../src/games/matchstix/types.ts";
import type { BoardProps } from "../game-ui.ts";
import { pointedAt, usePointing } from "../help/pointing.ts";
import { Finger, Light, Spoken } from "../help/signs.tsx";
import { describeCard, stickParts } from "./figure-words.ts";
import { laidAs, placedAt } from "./placing.ts";
import type { CardMarks, Turning } from "./turning.tsx";
import styles from "./help.module.css";

type Props = BoardProps<Matchstix>;

export default { OnFigure, marksOn, guidance };

/** Lights wait until a shared device's curtain is lifted, since they speak of the hand behind it. */
function litOn({ frame, canMove }: Props): Lit | undefined {
  return canMove ? frame.view.lit : undefined;
}

/** What can be pointed at: the sticks, and then in an open game the cards of the player to move. */
function piecesOf({ frame: { view } }: Props) {
  const hand = view.open ? view.hands.find(({ member }) => member === view.active)?.cards : undefined;
  return [...view.sticks, ...(hand ?? [])];
}

/** For the line under the figure. */
function guidance(props: Props): string | undefined {
  const lit = litOn(props);
  if (!lit) return undefined;
  if (lit.card) return lit.stick ? words.youCanMakeWithStick : words.youCanMake;
  return lit.stick ? words.noneToMakeWithStick : words.noneToMake;
}

function marksOn(props: Props): CardMarks {
  const [lit, pointed] = [litOn(props)?.card, pointedAt(props)];
  const touched = pointed && piecesOf(props)[pointed.piece];
  const cards = [lit, touched].filter((card) => typeof card === "string");
  const signOn = (card: string) => (
    <span class={styles.onCard}>
      {card === lit && <Light kind="lit" />}
      {card === touched && pointed && <Finger by={pointed.by} />}
    </span>
  );
  return new Map(cards.map((card) => [card, { sign: signOn(card), words: card === lit ? words.litUp : "" }]));
}

/** It lies on the figure's grid. A tap on a stick points at it, and so does turning one of the helped player's cards. */
function OnFigure({ board, turning }: { board: Props; turning: Turning }) {
  const { sticks } = board.frame.view;
  const [lit, pointed, pieces] = [litOn(board), pointedAt(board), piecesOf(board)];
  const point = usePointing(board, words.tapAStick);
  function pointAt(piece: string | undefined): void {
    const place = pieces.findIndex((other) => String(other) === piece);
    if (place >= 0) point?.(place);
  }
  const ref = useTapsOnSticks(pointAt);
  useEffect(() => pointAt(turning.picked), [turning.picked && turning.holdOf(turning.picked)]);

  const touched = pointed && pieces[pointed.piece];
  const describe = (piece: Stick | string) =>
    typeof piece === "string" ? describeCard(piece) : describeStick(stickParts(piece, sticks));
  const litPieces = [lit?.card, lit?.stick].map((piece) => piece && words.litThing({ thing: describe(piece) }));
  return (
    <div ref={ref}>
      {lit?.stick && (
        <div key={String(lit.stick)} class={styles.onStick} style={laidAs(lit.stick)}>
          <Light kind="lit" />
        </div>
      )}
      {pointed && Array.isArray(touched) && (
        <div class={styles.atStick} style={placedAt(middle(touched))}>
          <Finger by={pointed.by} />
        </div>
      )}
      <Spoken
        sentences={[
          lit?.card === null && guidance(board),
          ...litPieces,
          pointed && touched && words.pointsAt({ name: pointed.by.name, thing: describe(touched) }),
        ]}
      />
    </div>
  );
}

/** Hears taps and keys on the sticks beside `ref`, which ignore them when it is not this screen's turn. */
function useTapsOnSticks(onTap: (stick: string | undefined) => void) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const figure = ref.current?.parentElement;
    const hear = ({ target }: Event) => onTap((target as HTMLElement).dataset.at);
    figure?.addEventListener("click", hear);
    return () => figure?.removeEventListener("click", hear);
  });
  return ref;
}
