import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import { Dialog } from "../ui/dialog.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { useDrawingParts } from "./drawing/load.ts";
import { Extras } from "./extras.tsx";
import { InviteCard } from "./invite-card.tsx";
import { MemberRows, Members } from "./member-list.tsx";
import { useHostParts } from "./parts.ts";

/** Everything about the room that is not the game: who is here, the invite, and the host's switches. */
export function RoomMenu({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { room, former, place } = visit;
  const Drawing = useDrawingParts(visit);
  const Host = useHostParts(visit);
  return (
    <Dialog title={words.menu} onClose={onClose}>
      {Host && <Host.PauseButton visit={visit} onPause={onClose} />}
      {place === "server" && (room.phase !== "lobby" || !visit.me) && <InviteCard room={room} />}
      {Host && place === "server" && <Host.RoomSwitches visit={visit} />}
      <Members visit={visit} />
      {former[0] && (
        <>
          <h3 class="eyebrow">{words.earlier}</h3>
          <MemberRows visit={visit} members={former} label={words.earlier} />
        </>
      )}
      <Extras visit={visit}>
        {Drawing && <Drawing.TakeOutButton visit={visit} />}
        <LanguagePicker />
      </Extras>
    </Dialog>
  );
}
