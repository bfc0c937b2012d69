// The rules in words and pictures, for the ? and for the page of rules.

import type { ComponentChildren, ComponentType } from "preact";
import * as words from "#words/matchstix";
import { sticksOf } from "../../../src/games/matchstix/figures.ts";
import type { Version } from "../../../src/games/matchstix/types.ts";
import { RATINGS, ratingOf } from "../../../src/games/matchstix/versions.ts";
import { describeRating } from "./commentary.ts";
import { CardFace, EXAMPLE, FigurePicture, MovePicture } from "./drawings.tsx";
import styles from "./rules.module.css";

/** The ways in which the sticks match a card. Each has two pictures: the card, and then the table. */
export const EXAMPLES: { Pictures: ComponentType; rule(): ComponentChildren }[] = [
  { Pictures: beside(<MovePicture sticks={sticksOf(EXAMPLE.before)} move={EXAMPLE.move} />), rule: words.howToMove },
  { Pictures: beside(<FigurePicture sticks={sticksOf(EXAMPLE.turned)} />), rule: words.howTurned },
  { Pictures: beside(<FigurePicture sticks={sticksOf(EXAMPLE.mirrored)} />), rule: words.howMirrored },
];

function beside(table: ComponentChildren): ComponentType {
  return () => (
    <>
      <CardFace card={EXAMPLE.card} />
      {table}
    </>
  );
}

const RULES: Record<Version, string[]> = {
  standard: [words.standardMatch, words.standardMiss, words.standardEnd],
  plus: [words.plusMatch, words.plusMiss, words.plusEnd],
  solitary: [words.solitaryMatch, words.solitaryEnd],
};

export function VersionRules({ version, isOpen }: { version: Version; isOpen?: boolean | undefined }) {
  return (
    <>
      <ul class={styles.root}>
        {RULES[version].map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
        {isOpen && version !== "solitary" && <li>{words.isOpen}</li>}
      </ul>
      {version === "solitary" && <Ratings />}
    </>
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
