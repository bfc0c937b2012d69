import { useState } from "preact/hooks";
import { sticksOf } from "../../../src/games/matchstix/figures.ts";
import type { StickMove } from "../../../src/games/matchstix/moves.ts";
import { type Matchstix, VERSIONS, type Version } from "../../../src/games/matchstix/types.ts";
import { RATINGS } from "../../../src/games/matchstix/versions.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Button } from "../../ui/buttons.tsx";
import { CardFace, FigurePicture, MovePicture } from "./drawings.tsx";
import { LazyLesson } from "./lesson-offer.tsx";
import { VERSION_NAMES } from "./words.ts";
import "./instructions.css";

/** One card, and the table that matches it in three ways. */
export const EXAMPLE = {
  card: "00h00v01h01v10h",
  before: "00h00v01h10h20h",
  move: { from: [2, 0, "h"], to: [0, 1, "v"] } satisfies StickMove,
  turned: "00h10h10v20v21v",
  mirrored: "00h10h11h20v21v",
};

const RULES: Record<Version, string[]> = {
  standard: [
    "You make one move a turn. Whoever holds the card that it matches puts it down, even if that is someone else.",
    "If it matches nobody’s, you draw a card.",
    "A round ends when a hand is empty, or the pile runs out. Each card you still hold is a minus point. Fewest wins.",
  ],
  plus: [
    "Match one of your own cards to score a point and move again, up to all five.",
    "When you miss, or have no cards left, you draw back up to five and the turn passes.",
    "A round ends when someone cannot draw back up to five. Most points wins.",
  ],
  solitary: [
    "Each card you match is replaced from the pile. Each move that matches nothing is a minus point.",
    "The game ends as the last card is drawn. Stuck? Hint shows which stick, and then where.",
    `Minus points: ${RATINGS.map(({ upTo, rating }) => `up to ${upTo} is ${rating}`).join(", ")}.`,
  ],
};

export function Instructions({ view }: { view: GameView<Matchstix> | null }) {
  const [learning, setLearning] = useState(false);
  return (
    <div class="stix-instructions stack">
      <div class="stix-examples">
        <CardFace card={EXAMPLE.card} />
        <MovePicture sticks={sticksOf(EXAMPLE.before)} move={EXAMPLE.move} />
        <p>
          <b>Move one stick</b> to make a card’s figure. All five must stay joined.
        </p>
        <CardFace card={EXAMPLE.card} />
        <FigurePicture sticks={sticksOf(EXAMPLE.turned)} />
        <p>
          <b>Turned</b> is a match.
        </p>
        <CardFace card={EXAMPLE.card} />
        <FigurePicture sticks={sticksOf(EXAMPLE.mirrored)} />
        <p>
          <b>Mirrored</b> is a match too.
        </p>
      </div>
      <Button onClick={() => setLearning(true)}>Try it in a quick lesson</Button>
      {(view ? [view.version] : VERSIONS).map((version) => (
        <div key={version}>
          <h3>{VERSION_NAMES[version]}</h3>
          <ul>
            {RULES[version].map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
            {view?.open && version !== "solitary" && <li>This game is Open: everyone sees every hand.</li>}
          </ul>
        </div>
      ))}
      <p class="quiet">
        Drag a stick, or tap it and then a place. With a keyboard, the arrows choose, Enter lifts and lays, and Escape
        puts back. The button in the table’s corner lists every move.
      </p>
      {learning && <LazyLesson yourTurn={false} onClose={() => setLearning(false)} />}
    </div>
  );
}
