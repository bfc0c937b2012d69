import { clsx } from "clsx";
import * as words from "#words/interruptions";
import { DEALT_IN_FOR } from "../../../src/protocol/members.ts";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { useTicking } from "../../ui/hooks.ts";
import { findPlayer, type Player } from "../../ui/players.tsx";
import { useSharedHeight } from "../../ui/use-shared-height.ts";
import { Calls } from "./calls.tsx";
import { Claims } from "./claims.tsx";
import { Door } from "./door.tsx";
import { Prompt, PromptButton } from "./prompt.tsx";
import styles from "./interruptions.module.css";

interface InterruptionsProps {
  visit: Visit;
  /** The room as this screen first saw it. */
  onArrival: RoomView;
}

/** What is laid over any of a room's screens, on a phone or a TV, when play is held up. */
export default function Interruptions({ visit, onArrival }: InterruptionsProps) {
  const prompts = useSharedHeight("--prompts-height");
  return (
    <aside aria-label={words.region}>
      <PauseCard visit={visit} />
      <div class={styles.prompts} ref={prompts}>
        <Claims visit={visit} onArrival={onArrival} />
        <Door visit={visit} />
        <Abandoned visit={visit} />
        <Calls visit={visit} />
      </div>
    </aside>
  );
}

/** Says who paused the game. It stands in place of the board, which is hidden meanwhile. */
function PauseCard({ visit: { session, members, me, host, hosting } }: { visit: Visit }) {
  const pausedBy = session.frame.value?.view.pausedBy;
  if (!pausedBy) return null;
  const pauser = findPlayer(members, pausedBy);
  return (
    <div class={clsx("panel stack", styles.pauseCard)} hidden={isDialogOpen()}>
      <h2>{words.paused}</h2>
      <p role="alert">{!pauser ? words.hostPaused : pauser === me ? words.youPaused : words.pausedBy(pauser)}</p>
      {hosting ? (
        <Button look="button primary" onClick={() => session.send({ type: "pause", paused: false })}>
          {words.resume}
        </Button>
      ) : (
        host && host !== pauser && <p class="quiet">{words.canResume(host)}</p>
      )}
    </div>
  );
}

/** A game whose players are long gone would keep the rest from playing, so that is the one game that a stand-in may end. */
function Abandoned({ visit: { session, room, hosting, apart, viewpoint } }: { visit: Visit }) {
  const pausedAt = session.frame.value?.view.pausedAt ?? Infinity;
  const isLongAgo = useTicking(() => Number(session.serverNow() >= pausedAt + DEALT_IN_FOR));
  const hasGone = ({ holder, present, left }: Player) => !holder || left || (!present && isLongAgo);
  if (!hosting || apart || room.phase !== "playing" || !viewpoint.players.every(hasGone)) return null;
  return (
    <Prompt says={words.abandoned}>
      <PromptButton yes onClick={() => session.send({ type: "to-lobby" })}>
        {words.endGame}
      </PromptButton>
    </Prompt>
  );
}
