import * as words from "#words/match-maker";
import type { MatchMaker } from "../../../src/games/match-maker/index.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Card } from "./card.tsx";
import styles from "./instructions.module.css";

export function Instructions({ view }: { view: GameView<MatchMaker> | null }) {
  const alone = view?.scores.length === 1;
  return (
    <div class={styles.root}>
      <Example pictures={[undefined, undefined]} />
      <p>{words.howToFlip()}</p>
      <Example pictures={["red star", "red star"]} />
      <p>{words.howToMatch()}</p>
      <Example pictures={["yellow duck", "blue boat"]} />
      <p>{alone ? words.howToMissAlone() : words.howToMiss()}</p>
      <p class={styles.wholeRow}>
        {alone ? words.howToWinAlone : words.howToWin} {words.howTheClockWorks}
      </p>
      <p class={styles.wholeRow}>{words.howToUseKeys}</p>
    </div>
  );
}

/** Two cards side by side. One with no picture is face down. */
function Example({ pictures }: { pictures: (string | undefined)[] }) {
  return (
    <>
      {pictures.map((picture, index) => (
        <span key={index} class={styles.exampleCard}>
          <Card look={picture ? "up" : "down"} face={picture ? { picture } : undefined} />
        </span>
      ))}
    </>
  );
}
