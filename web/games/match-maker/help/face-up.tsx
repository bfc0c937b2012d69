// A helping hand for cards that lie face up.
import * as words from "#words/help";
import type { FaceUp } from "../../../../src/games/match-maker/face-up/types.ts";
import { listOf } from "../../../../src/words/grammar.ts";
import type { BoardProps } from "../../game-ui.ts";
import { pointedAt, usePointing } from "../../help/pointing.ts";
import { Finger, Light, Spoken } from "../../help/signs.tsx";
import { kindOf } from "../faces/list.ts";
import styles from "./face-up.module.css";

/** `picked` is ahead of the view while a tap is on its way, and the lights of another first card would mislead. */
export function useHelp(props: BoardProps<FaceUp>, picked: number[]) {
  const { faces, up } = props.frame.view;
  const first = up[0]?.card;
  const lit = picked.length === 1 && picked[0] === first ? props.frame.view.lit : undefined;
  const hasNoTwin = lit?.length === 0;
  const note = hasNoTwin && words.noTwin;

  const point = usePointing(props, words.tapACard);
  const pointed = pointedAt(props);
  const finger = pointed && !picked.includes(pointed.piece) && pointed;

  function nameOf(card: number): string {
    const face = faces.find((one) => one.card === card);
    return face ? kindOf(face.text).name(face).text : "";
  }

  function lightOn(card: number) {
    if (card === first) return hasNoTwin && "no-twin";
    const isAcross = card % 2 !== Number(first) % 2;
    return isAcross && !hasNoTwin && (lit?.includes(card) ? "lit" : "dimmed");
  }

  /** What lies over a card that is on show. */
  function signsOn(card: number) {
    const light = lit && lightOn(card);
    return (
      <span class={styles.root}>
        {light && <Light kind={light} />}
        {light === "lit" && <span class="visually-hidden">{words.litUp}</span>}
        {finger && finger.piece === card && <Finger by={finger.by} look={styles.finger} />}
      </span>
    );
  }

  const sentences = [
    lit && (note || words.twinIsAmong({ cards: listOf(lit.map(nameOf)) })),
    finger && words.pointsAt({ name: finger.by.name, thing: nameOf(finger.piece) }),
  ];
  return { point, note, signsOn, spoken: <Spoken sentences={sentences} /> };
}
