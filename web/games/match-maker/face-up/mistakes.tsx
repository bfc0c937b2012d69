// Which word was taken for which, in a review.
import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/mistakes";
import { faceOnShow } from "../../../../src/games/match-maker/face-text.ts";
import { summaryOf, type WordsSummary } from "../../../../src/games/match-maker/face-up/mistakes.ts";
import type { State } from "../../../../src/games/match-maker/face-up/types.ts";
import type { Side } from "../../../../src/games/match-maker/types.ts";
import type { Player } from "../../../ui/players.tsx";
import type { SummaryProps } from "../../game-ui.ts";
import { kindOf } from "../faces/list.ts";
import styles from "./mistakes.module.css";

/** How many pairs a TV shows, since it cannot scroll. */
const ON_A_TV = 4;

/** The mistakes of one game: of all its people together, or of whoever is chosen. */
export function MistakesInGame({ state, players, brief }: { state: State; players: Player[]; brief: boolean }) {
  const [chosen, setChosen] = useState("");
  const whose = players.filter(({ id, bot }) => (chosen ? id === chosen : !bot)).map(({ id }) => id);
  return (
    <section class={clsx("stack", styles.root, brief && styles.brief)}>
      <h3>{words.toPractise}</h3>
      {players.length > 1 && !brief && (
        <select class="field" aria-label={words.whose} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
          <option value="">{words.everyone}</option>
          {players.map(({ id, name }) => (
            <option key={id} value={id} translate={false}>
              {name}
            </option>
          ))}
        </select>
      )}
      <Hardest summary={summaryOf([state], whose)} brief={brief} />
    </section>
  );
}

/** What all the boards of a room got wrong most. It names nobody. */
export default function MistakesOnBoards({ view, brief }: SummaryProps) {
  return (
    <section class={clsx("stack", styles.root, brief && styles.brief)}>
      <h3>{words.hardestForRoom}</h3>
      <Hardest summary={(view as { words: WordsSummary }).words} brief={brief} />
    </section>
  );
}

function Hardest({ summary, brief }: { summary: WordsSummary; brief: boolean }) {
  const { right, wrong, hardest } = summary;
  function face(text: string, side: Side) {
    const { InLine } = kindOf(text);
    return <InLine {...faceOnShow(summary, text, side)} />;
  }
  return (
    <>
      <p>{wrong > 0 ? words.triesRight({ right, tries: right + wrong }) : words.noMistakes}</p>
      <ol class="plain-list">
        {hardest.slice(0, brief ? ON_A_TV : undefined).map(({ pair, players, takenFor }) => (
          <li key={String(pair)}>
            <span class={styles.question}>{face(pair[0], 0)}</span>{" "}
            <span class={styles.answer}>{face(pair[1], 1)}</span>{" "}
            <span class={styles.takenFor}>
              <span>
                {words.takenFor}{" "}
                {takenFor.slice(0, brief ? 1 : undefined).map((answer) => (
                  <b key={answer}>{face(answer, 1)}</b>
                ))}
              </span>{" "}
              {players > 1 && <b>{words.players({ count: players })}</b>}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
