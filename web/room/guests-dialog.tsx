import { useRef } from "preact/hooks";
import * as words from "#words/guests";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { MemberRow } from "./member-list.tsx";
import { MemberTools } from "./member-tools.tsx";
import { NameForm } from "./name-form.tsx";

/** Adds, renames and removes those who play on this device. It is laid out as the menu is. */
export default function GuestsDialog({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session, room, members, me } = visit;
  const guests = members.filter(({ guestOf, removed }) => guestOf === me?.id && !removed);
  const box = useRef<HTMLDivElement>(null);

  async function add(name: string): Promise<void> {
    const field = box.current?.querySelector("input");
    if (!name) field?.focus();
    // On a slow line the next name may be under way by then.
    else if ((await session.send({ type: "add-guest", name })) && field?.value === name) field.value = "";
  }

  return (
    <Dialog title={words.guests} onClose={onClose}>
      <div class="guests room-menu stack" ref={box}>
        <p>{words.whatAGuestIs}</p>
        {guests.length < LIMITS.guests ? (
          <NameForm name="" label={words.guestName} action={words.add} forAnother onSubmit={add} />
        ) : (
          <p class="quiet">{words.noMore({ most: LIMITS.guests })}</p>
        )}
        {room.phase === "playing" && <p class="quiet">{words.nextGame}</p>}
        {guests.length > 0 && (
          <ul class="members plain-list" aria-label={words.guests} aria-live="polite">
            {guests.map((guest) => (
              <MemberRow key={guest.id} visit={visit} member={guest}>
                <MemberTools visit={visit} member={guest} />
              </MemberRow>
            ))}
          </ul>
        )}
        <Button onClick={onClose}>{words.done}</Button>
      </div>
    </Dialog>
  );
}
