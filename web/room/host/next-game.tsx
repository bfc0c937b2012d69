import * as words from "#words/host";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";

/** The host's two ways on from a final count. */
export function NextGame({ visit, onAgain }: { visit: Visit; onAgain(): void }) {
  return (
    <>
      <Button look="button primary" onClick={onAgain}>
        {words.playAgain}
      </Button>
      <Button onClick={() => visit.session.send({ type: "to-lobby" })}>
        {visit.alone ? words.changeOnlyGame : words.changeGame}
      </Button>
    </>
  );
}
