// What a phone shows of a race, in the two rows above the board.
import { useState } from "preact/hooks";
import * as words from "#words/race";
import type { ClientMessage } from "../../../../src/protocol/client-messages.ts";
import type { Visit } from "../../../session/visit.ts";
import { Button, IconButton, Outline } from "../../../ui/buttons.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Avatar } from "../../../ui/players.tsx";
import { describeTime } from "../../../ui/stopwatch.ts";
import type { Snapshot } from "./commentary.ts";
import { justAhead, type Racer } from "./standings.ts";
import styles from "./own-race.module.css";

interface OwnProps {
  snapshot: Snapshot;
  racer: Racer;
}

/** Your place, and who is just ahead. */
export function OwnPlace({ snapshot: { standings }, racer }: OwnProps) {
  return (
    <span class={styles.place}>
      {words.place({ place: racer.place, count: standings.length })} <small>{describeGap(standings, racer)}</small>
    </span>
  );
}

function describeGap(standings: Racer[], racer: Racer) {
  if (racer.time !== null) return words.finishedIn({ time: describeTime(racer.time) });
  const ahead = justAhead(standings, racer);
  if (!ahead) return standings[1]?.place === 1 ? words.level : words.youLead;
  const { name } = ahead.player;
  return ahead.time === null
    ? words.ahead({ name, gap: ahead.progress - racer.progress })
    : words.aheadIsHome({ name });
}

/** Your own match on its way to the striker, with the marks of the leader and of whoever is just ahead. */
export function OwnLane({ snapshot: { view, standings }, racer }: OwnProps) {
  const ahead = justAhead(standings, racer);
  const rivals = standings.filter(
    (one, index) => one === ahead || (index === 0 && one.progress > (ahead?.progress ?? view.goal)),
  );
  const along = ({ progress }: Racer) => ({ "--along": progress / view.goal });
  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> cannot hold marks, and a progress bar is read out in percent.
    <div
      class={styles.lane}
      role="meter"
      aria-label={words.yourProgress}
      aria-valuenow={racer.progress}
      aria-valuemax={view.goal}
    >
      <div>
        {rivals.map((rival) => (
          <span key={rival.seat} class={styles.rival} style={along(rival)}>
            <Avatar player={rival.player} />
          </span>
        ))}
        <span class={styles.own} style={along(racer)}>
          <span data-seat={racer.player.id}>
            <Avatar player={racer.player} />
          </span>
        </span>
      </div>
      <b>{words.outOf({ count: racer.progress, total: view.goal })}</b>
    </div>
  );
}

const FLAG = "M6 21V4h13l-3 4.5 3 4.5H6";

/** Pausing and ending are behind one tap, since the host may be racing too, with a fast finger. */
export function HostButton({ visit: { session, owning }, look }: { visit: Visit; look?: string }) {
  const [open, setOpen] = useState(false);
  const title = owning ? words.hostTools : words.pause;
  const sending = (message: ClientMessage) => {
    session.send(message);
    setOpen(false);
  };
  return (
    <>
      <IconButton icon={<Outline path={FLAG} />} label={title} look={look} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {owning && <p>{words.endingGivesResult}</p>}
          <Button onClick={() => sending({ type: "pause", paused: true })}>{words.pause}</Button>
          {owning && (
            <Button look="button danger" onClick={() => sending({ type: "end-race" })}>
              {words.endRace}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
