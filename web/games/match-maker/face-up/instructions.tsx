import * as words from "#words/face-up";
import type { FaceUp } from "../../../../src/games/match-maker/face-up/types.ts";

export function Instructions({ view }: { view: FaceUp["view"] }) {
  return (
    <>
      <p>{words.howToPick()}</p>
      <p>{words.howToChange}</p>
      <p>{view.scores.length === 1 ? words.howToWinAlone : words.howToWin}</p>
      <p>{words.howToUseKeys}</p>
    </>
  );
}
