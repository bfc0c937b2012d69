import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import { sticksOf } from "../../../src/games/matchstix/figures.ts";
import { type Matchstix, VERSIONS, type Version } from "../../../src/games/matchstix/types.ts";
import { RATINGS, ratingOf } from "../../../src/games/matchstix/versions.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Button } from "../../ui/buttons.tsx";
import { describeRating, VERSION_NAMES } from "./commentary.ts";
import { CardFace, EXAMPLE, FigurePicture, MovePicture } from "./drawings.tsx";
import { LazyLesson } from "./lesson-offer.tsx";
import styles from "./instructions.module.css";

const RULES: Record<Version, string[]> = {
  standard: [words.standardMatch, words.standardMiss, words.standardEnd],
  plus: [words.plusMatch, words.plusMiss, words.plusEnd],
  solitary: [words.solitaryMatch, words.solitaryEnd],
};

export function Instructions({ view }: { view: GameView<Matchstix> | null }) {
  return (
    <Basics>
      {(view?.goal ? [] : view ? [view.version] : VERSIONS).map((version) => (
        <div key={version}>
          <h3>{VERSION_NAMES[version]}</h3>
          <ul class={styles.rules}>
            {RULES[version].map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
            {view?.open && version !== "solitary" && <li>{words.isOpen}</li>}
          </ul>
          {version === "solitary" && <Ratings />}
        </div>
      ))}
    </Basics>
  );
}

/** How to move and match, around the rules of a version or of a puzzle. */
export function Basics({ children }: { children: ComponentChildren }) {
  const [learning, setLearning] = useState(false);
  return (
    <div class={clsx("stack", styles.root)}>
      <div class={styles.examples}>
        <CardFace card={EXAMPLE.card} />
        <MovePicture sticks={sticksOf(EXAMPLE.before)} move={EXAMPLE.move} />
        <p>{words.howToMove()}</p>
        <CardFace card={EXAMPLE.card} />
        <FigurePicture sticks={sticksOf(EXAMPLE.turned)} />
        <p>{words.howTurned()}</p>
        <CardFace card={EXAMPLE.card} />
        <FigurePicture sticks={sticksOf(EXAMPLE.mirrored)} />
        <p>{words.howMirrored()}</p>
      </div>
      <Button onClick={() => setLearning(true)}>{words.tryLesson}</Button>
      {children}
      <p class="quiet">{words.howToHandle}</p>
      <p class="quiet">{words.howToHandleCards}</p>
      {learning && <LazyLesson onClose={() => setLearning(false)} />}
    </div>
  );
}

function Ratings() {
  const starts = [0, ...RATINGS.map(({ upTo }) => upTo + 1)];
  return (
    <dl class={styles.ratings}>
      {starts.map((least, rank) => {
        const most = RATINGS[rank]?.upTo;
        return (
          <div key={least}>
            <dt>{describeRating(ratingOf(least))}</dt>
            <dd>{most ? words.ratingRange({ least, most }) : words.ratingBeyond({ least })}</dd>
          </div>
        );
      })}
    </dl>
  );
}
