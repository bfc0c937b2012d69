import * as words from "#words/interruptions";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { findPlayer } from "../../ui/players.tsx";

/** It stands where the board was, which is out of sight so that a stopped clock buys nobody a longer look. */
export function PauseCard({ visit: { session, members, me, host, hosting } }: { visit: Visit }) {
  const pausedBy = session.frame.value?.view.pausedBy;
  if (!pausedBy) return null;
  const pauser = findPlayer(members, pausedBy);
  return (
    <div class="pause-card panel stack">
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
