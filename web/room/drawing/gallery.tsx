// Every pair of a game of drawings, at its final count.
import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/gallery";
import type { Gallery as Pairs } from "../../../src/games/drawing.ts";
import { PairOnShow } from "../../games/drawings/drawn-pair.tsx";
import { drawingOn } from "../../games/drawings/names.ts";
import { KeepButton } from "./keep.tsx";
import styles from "./gallery.module.css";

/** Of a finished game in any mode. Those that won an award come first. A pair whose drawings were both taken out has nothing to show. */
export function exhibitsOf(view: object) {
  const { pairs = [], knownSoonest, fooledMost } = (view as { gallery?: Pairs }).gallery ?? {};
  const exhibits = pairs.map((shown, place) => ({
    ...shown,
    award:
      place === fooledMost ? words.fooledMost({ count: shown.fooled }) : place === knownSoonest && words.knownSoonest,
    rank: place === fooledMost ? 0 : place === knownSoonest ? 1 : 2,
  }));
  return exhibits.filter(({ pair }) => pair.some(drawingOn)).sort((one, other) => one.rank - other.rank);
}

/** It is `plain` within a dialog. */
export function Gallery({ view, plain }: { view: object; plain?: boolean }) {
  const exhibits = exhibitsOf(view);
  /** A tap has a pair drawn again, as often as one likes. */
  const [tapped, setTapped] = useState({ face: "", times: 0 });
  if (exhibits.length === 0) return null;
  return (
    <section class={clsx("stack", !plain && ["panel", styles.root])}>
      <div class={styles.top}>
        <h2>{words.gallery}</h2>
        <KeepButton pairs={exhibits} />
      </div>
      <ul class={clsx("plain-list", styles.wall)}>
        {exhibits.map(({ pair, word, award }) => {
          const [face] = pair;
          const redraws = tapped.face === face;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: drawing it again shows nothing that is not there already.
            <li
              key={face}
              class={clsx(award && styles.awarded)}
              onClick={() => setTapped({ face, times: tapped.times + 1 })}
            >
              {award && <p class={styles.award}>{award}</p>}
              <PairOnShow key={redraws && tapped.times} pair={pair} word={word} redraws={redraws} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
