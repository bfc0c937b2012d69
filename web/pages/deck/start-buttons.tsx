import { useState } from "preact/hooks";
import words from "#words/deck";
import type { Deck } from "../../../src/games/deck.ts";
import { bringDeck } from "../../device/brought-deck.ts";
import { changeDecks } from "../../device/decks.ts";
import { newToken, setTabIdentity } from "../../device/identity.ts";
import { askToKeepStorage } from "../../device/persistence.ts";
import { createRoom } from "../../session/api.ts";
import { Button } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";

const GAME = "match-maker";

/** Whether it was kept. If not, it says so. */
export function keep(deck: Deck, inPlaceOf?: Deck): boolean {
  const isKept = changeDecks([deck], inPlaceOf && [inPlaceOf]);
  if (isKept) askToKeepStorage();
  else showToast(words.notKept);
  return isKept;
}

/** The two ways from a deck to a table. `onLeave` is called once the table is certain. */
export function StartButtons({ deck, onLeave }: { deck: Deck; onLeave?(): void }) {
  const [opening, wait] = useWait();
  const [problem, setProblem] = useState("");

  function leaveFor(table: string): void {
    onLeave?.();
    bringDeck(deck);
    navigate(table);
  }

  function host(): void {
    const token = newToken();
    setProblem("");
    wait(
      () => createRoom({ token, game: GAME }),
      (answer) => {
        if ("error" in answer) return setProblem(answer.error.message);
        const { code } = answer;
        leaveFor(`/join/${code}`);
        setTabIdentity(code, { code, token, name: "" });
      },
    );
  }

  return (
    <>
      <div class="row">
        <button type="button" class="button primary" aria-busy={opening} onClick={host}>
          {opening ? words.hosting : words.host}
        </button>
        <Button onClick={() => leaveFor(`/play/${GAME}`)}>{words.playAlone}</Button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
