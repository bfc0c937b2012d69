// The gallery on the big screen: each pair is drawn again in turn, beside a wall of them all.
import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/gallery";
import { PairOnShow, Spotlight } from "../../games/drawings/drawn-pair.tsx";
import { useTimer } from "../../ui/hooks.ts";
import { Heading, Page } from "../../ui/page.tsx";
import { exhibitsOf } from "./gallery.tsx";
import styles from "./tv-gallery.module.css";

/** In milliseconds: for the winners, for a pair with an award, and for any other. */
const SHOWN_FOR = { count: 7000, award: 8000, pair: 5500 };
const MOST_ON_WALL = 12;

interface TvGalleryProps {
  view: object;
  /** The final count, which comes first, and again after the last pair. */
  children: ComponentChildren;
}

export function TvGallery({ view, children }: TvGalleryProps) {
  const exhibits = exhibitsOf(view);
  const [at, setAt] = useState(-1);
  const shown = exhibits[at];
  const wait = shown ? SHOWN_FOR[shown.award ? "award" : "pair"] : SHOWN_FOR.count;
  useTimer(wait, () => setAt(at + 1 < exhibits.length ? at + 1 : -1), [at]);
  if (!shown) return <>{children}</>;

  const from = at - (at % MOST_ON_WALL);
  const wall = exhibits.slice(from, from + MOST_ON_WALL);
  return (
    <Page look={styles.root} sofa>
      <Heading look={clsx(styles.heading, shown.award && styles.award)}>{shown.award || words.gallery}</Heading>
      <div class={styles.spot}>
        <Spotlight pair={shown.pair} word={shown.word} />
      </div>
      <ul class={clsx("plain-list", styles.wall, exhibits.length > 8 && styles.many)}>
        {wall.map((one) => (
          <li key={one.pair[0]} class={clsx(one === shown && styles.current)}>
            <PairOnShow pair={one.pair} word={one.word} plain />
          </li>
        ))}
      </ul>
    </Page>
  );
}
