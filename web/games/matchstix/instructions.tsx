import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import { itemAt } from "../../../src/games/item-at.ts";
import { sticksOf } from "../../../src/games/matchstix/figures.ts";
import { type Matchstix, VERSIONS, type Version } from "../../../src/games/matchstix/types.ts";
import { RATINGS } from "../../../src/games/matchstix/versions.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Button } from "../../ui/buttons.tsx";
import { VERSION_NAMES } from "./commentary.ts";
import { CardFace, EXAMPLE, FigurePicture, MovePicture } from "./drawings.tsx";
import { LazyLesson } from "./lesson-offer.tsx";
import "./instructions.css";

const upTo = (rank: number) => itemAt(RATINGS, rank).upTo;

const RULES: Record<Version, string[]> = {
  standard: [words.standardMatch, words.standardMiss, words.standardEnd],
  plus: [words.plusMatch, words.plusMiss, words.plusEnd],
  solitary: [
    words.solitaryMatch,
    words.solitaryEnd,
    words.solitaryRatings({ outstanding: upTo(0), veryGood: upTo(1), good: upTo(2), justAlright: upTo(3) }),
  ],
};

export function Instructions({ view }: { view: GameView<Matchstix> | null }) {
  const [learning, setLearning] = useState(false);
  return (
    <div class="stix-instructions stack">
      <div class="stix-examples">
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
      {(view?.goal ? [] : view ? [view.version] : VERSIONS).map((version) => (
        <div key={version}>
          <h3>{VERSION_NAMES[version]}</h3>
          <ul>
            {RULES[version].map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
            {view?.open && version !== "solitary" && <li>{words.isOpen}</li>}
          </ul>
        </div>
      ))}
      <p class="quiet">{words.howToHandle}</p>
      {learning && <LazyLesson onClose={() => setLearning(false)} />}
    </div>
  );
}
