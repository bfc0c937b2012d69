import type { Card } from "../../../src/games/matchstix/figures.ts";
import type { Point, Stick } from "../../../src/games/matchstix/sticks.ts";
import { FilledCard, sideAround } from "./drawings.tsx";
import { DRAWN_UNIT, poseOnto, poseStyle } from "./placing.ts";
import styles from "./matched-card.module.css";

interface MatchedCardProps {
  card: Card;
  sticks: Stick[];
  centre: Point;
  /** Where it is put down, in sticks from the centre. */
  corner: Point;
}

/** Shows why a card matched. It slides under the sticks, so it hides nothing, and turns until its lines meet them. */
export function MatchedCard({ card, sticks, centre: [x, y], corner }: MatchedCardProps) {
  const side = sideAround(sticks);
  const pixels = (length: number) => `${length * DRAWN_UNIT}px`;
  const style = {
    left: pixels(x - side / 2),
    top: pixels(y - side / 2),
    width: pixels(side),
    "--corner": corner.map(pixels).join(", "),
    ...poseStyle(poseOnto(card, sticks)),
  };
  return (
    <div class={styles.root} style={style}>
      <FilledCard card={card} look={styles.face} />
    </div>
  );
}
