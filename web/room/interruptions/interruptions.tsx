import * as words from "#words/interruptions";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import type { Visit } from "../../session/visit.ts";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { Calls } from "./calls.tsx";
import { Claims } from "./claims.tsx";
import { PauseCard } from "./pause-card.tsx";
import "./interruptions.css";

export interface InterruptionsProps {
  visit: Visit;
  /** The room as this screen first saw it. */
  onArrival: RoomView;
}

/** What is laid over any of a room's screens, on a phone or a TV, when play is held up. */
export default function Interruptions({ visit, onArrival }: InterruptionsProps) {
  return (
    <aside class={isDialogOpen() ? "interruptions behind-dialog" : "interruptions"} aria-label={words.region}>
      <PauseCard visit={visit} />
      <div class="slips">
        <Claims visit={visit} onArrival={onArrival} />
        <Calls visit={visit} />
      </div>
    </aside>
  );
}
