// The host's side of a locked room: who is knocking, and the tap that lets them in.
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/door";
import { decline, giveSeat } from "#words/interruptions";
import { NO_NAME } from "../../../src/protocol/members.ts";
import type { Knock } from "../../../src/protocol/server-messages.ts";
import { everyoneIn, type Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { readName } from "../../ui/picture.tsx";
import { findPlayer, Name } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { Prompt, PromptButton } from "./prompt.tsx";
import styles from "./door.module.css";

/** This keeps a hundred answers within the room's limit on messages. */
const BETWEEN_ANSWERS = 50;

export function Door({ visit }: { visit: Visit }) {
  const { session, room, hosting, owning } = visit;
  const knocks = (session.door.value?.knocks ?? []).filter(
    ({ removed }) => hosting && (owning || !(removed || room.photos)),
  );
  const [first, second] = knocks;
  const [isListed, setIsListed] = useState(false);
  useEffect(() => (first ? playSound("join") : setIsListed(false)), [!first]);

  if (!first) return null;
  if (isListed) return <KnockList visit={visit} knocks={knocks} onClose={() => setIsListed(false)} />;
  return second ? (
    <Prompt key="many" says={words.manyKnock({ count: knocks.length })}>
      <PromptButton yes onClick={() => setIsListed(true)}>
        {words.seeWho}
      </PromptButton>
    </Prompt>
  ) : (
    <Prompt key={first.id} says={describe(first)}>
      <Answers visit={visit} knock={first} />
    </Prompt>
  );
}

function KnockList({ visit, knocks, onClose }: { visit: Visit; knocks: Knock[]; onClose(): void }) {
  const { session } = visit;
  const [isBusy, wait] = useWait();
  // Giving away a seat, or taking back a removal, is decided for one person at a time.
  const newcomers = knocks.filter(({ namesake, removed }) => !namesake && !removed);

  async function letAllIn(): Promise<void> {
    for (const { id } of newcomers) {
      if (!session.online.value) return;
      if (session.door.value?.knocks.some((knock) => knock.id === id)) session.send({ type: "admit", knock: id });
      await new Promise((next) => setTimeout(next, BETWEEN_ANSWERS));
    }
  }

  return (
    <Dialog title={words.atTheDoor} onClose={onClose}>
      {(newcomers[1] || isBusy) && (
        <Button look="button primary" onClick={() => wait(letAllIn, () => {})}>
          {words.letAllIn({ count: newcomers.length })}
        </Button>
      )}
      <ul class="plain-list">
        {[...knocks.filter((knock) => !newcomers.includes(knock)), ...newcomers].map((knock) => (
          <li key={knock.id} class={styles.knock}>
            <p>{isTyped(knock) && newcomers.includes(knock) ? <Name>{knock.name ?? ""}</Name> : describe(knock)}</p>
            <div class={styles.answers}>
              <Answers visit={visit} knock={knock} />
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

const isTyped = ({ name, mark }: Knock) => name !== null && name !== NO_NAME && !mark;

function describe({ name, mark, namesake, removed }: Knock) {
  if (name === null) return words.screenKnocks;
  if (name === NO_NAME) return words.someoneKnocks;
  return (removed ? words.removedKnocks : namesake ? words.knocksAgain : words.knocks)({
    name: readName({ name, mark }),
  });
}

function Answers({ visit, knock }: { visit: Visit; knock: Knock }) {
  const { session, owning } = visit;
  const namesake = findPlayer(everyoneIn(visit), knock.namesake ?? null);
  // A stand-in can lend a person's seat, and not a guest's.
  const seat = owning || !namesake?.guestOf ? namesake : undefined;
  const admit = (as?: string) => () => session.send({ type: "admit", knock: knock.id, as });
  return (
    <>
      <PromptButton yes onClick={admit(seat?.id)}>
        {seat ? giveSeat : words.letIn}
      </PromptButton>
      {seat && <PromptButton onClick={admit()}>{words.letInAsNew}</PromptButton>}
      <PromptButton onClick={() => session.send({ type: "turn-away", knock: knock.id })}>{decline}</PromptButton>
    </>
  );
}
