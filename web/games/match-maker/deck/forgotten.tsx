import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/forgotten";
import { type Forgotten, pictureOn } from "../../../../src/games/deck.ts";
import { forgottenMost } from "../../../../src/games/match-maker/forgotten.ts";
import type { State } from "../../../../src/games/match-maker/types.ts";
import { namePicture, Picture } from "../../../ui/picture.tsx";
import type { Player } from "../../../ui/players.tsx";
import type { SummaryProps } from "../../game-ui.ts";
import styles from "./forgotten.module.css";

/** How many pairs a TV shows. It cannot scroll, and a face may take three lines. */
const ON_A_TV = 4;

/** What one game's players forgot most: all of them together, or whoever is chosen. */
export function ForgottenInGame({ state, players, brief }: { state: State; players: Player[]; brief: boolean }) {
  const [chosen, setChosen] = useState("");
  return (
    <section class={clsx("stack", styles.root, brief && styles.brief)}>
      <h3>{words.forgottenMost}</h3>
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
      <Pairs forgotten={forgottenMost([state], chosen).slice(0, brief ? ON_A_TV : undefined)} />
    </section>
  );
}

/** What all the boards of a room forgot most. It names nobody. */
export default function ForgottenOnBoards({ view, brief }: SummaryProps) {
  const { forgotten } = view as { forgotten: Forgotten[] };
  return (
    <section class={clsx("stack", styles.root, brief && styles.brief)}>
      <h3>{words.forgottenByRoom}</h3>
      <Pairs forgotten={forgotten.slice(0, brief ? ON_A_TV : undefined)} />
    </section>
  );
}

function Pairs({ forgotten }: { forgotten: Forgotten[] }) {
  if (forgotten.length === 0) return <p>{words.noneForgotten}</p>;
  return (
    <ol class="plain-list">
      {forgotten.map(({ pair, times }) => (
        <li key={pair[0]}>
          {[...new Set(pair)].map((face) => (
            <PairSide key={face} face={face} />
          ))}
          <b>{words.times({ count: times })}</b>
        </li>
      ))}
    </ol>
  );
}

function PairSide({ face }: { face: string }) {
  const picture = pictureOn(face);
  return picture ? (
    <span role="img" aria-label={namePicture(picture)}>
      <Picture name={picture} look={styles.picture} />
    </span>
  ) : (
    <span>
      <bdi translate={false}>{face}</bdi>
    </span>
  );
}
