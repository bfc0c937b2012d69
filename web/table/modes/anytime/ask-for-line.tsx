// Someone on another device asks for their line by its name, since they are not told who else plays.
import { useState } from "preact/hooks";
import * as words from "#words/anytime";
import { cancel, no } from "#words/interruptions";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { lastName } from "../../../device/identity.ts";
import { tabStore } from "../../../device/storage.ts";
import { everyoneIn, type Visit } from "../../../session/visit.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { findPlayer } from "../../../ui/players.tsx";
import { ownBoardOf } from "./own-line.tsx";
import styles from "./ask-for-line.module.css";

/** The room numbers a name that is taken. */
const unnumbered = (name = "") => /^(.+) \d+$/.exec(name)?.[1];

/** The question to a newcomer whose name was taken, and their wait for the owner's answer. */
export function LineQuestion({ visit }: { visit: Visit }) {
  const { session, room, me } = visit;
  const key = `seat-asked:${room.code}:${me?.id}`;
  const [hasAnswered, setHasAnswered] = useState(() => tabStore.read(key) === true);
  const answer = () => {
    tabStore.write(key, true);
    setHasAnswered(true);
  };

  const claimed = findPlayer(everyoneIn(visit), me?.claims ?? null);
  if (claimed) {
    return (
      <div class={styles.root} role="status">
        <p>{words.asked(claimed)}</p>
        <Button look="button small" onClick={() => session.send({ type: "claim", member: null })}>
          {cancel}
        </Button>
      </div>
    );
  }
  const name = unnumbered(me?.name);
  if (!name || me?.name === lastName() || me?.goesByPicture || hasAnswered || ownBoardOf(visit)) return null;
  return (
    <div class={styles.root}>
      <p>{words.maybeYou({ name })}</p>
      <div class="row">
        <Button look="button small" onClick={() => session.send({ type: "claim-name", name }).then(answer)}>
          {words.yesAsk}
        </Button>
        <Button look="button small" onClick={answer}>
          {no}
        </Button>
      </div>
    </div>
  );
}

/** For whoever gave another name this time. */
export function AskForLine({ visit: { session, me, owning } }: { visit: Visit }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!me || me.claims || owning) return null;
  async function ask(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name"));
    if (await session.send({ type: "claim-name", name })) setIsOpen(false);
  }
  return (
    <>
      <Button look="text-button" onClick={() => setIsOpen(true)}>
        {words.playedElsewhere}
      </Button>
      {isOpen && (
        <Dialog title={words.playedElsewhere} onClose={() => setIsOpen(false)}>
          <p>{words.aboutAsking}</p>
          <form class="stack" onSubmit={ask}>
            <label>
              <span class="eyebrow">{words.nameUsed}</span>
              <input class="field" name="name" dir="auto" autoCorrect="off" maxLength={LIMITS.nameBytes} required />
            </label>
            <button type="submit" class="button primary">
              {words.askForLine}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
