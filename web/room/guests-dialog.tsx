import { useRef } from "preact/hooks";
import * as words from "#words/guests";
import { LIMITS } from "../../src/protocol/limits.ts";
import { withPicture } from "../device/identity.ts";
import { everyoneIn, type Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { MemberRows } from "./member-list.tsx";
import { NameForm } from "./name-form.tsx";
import { PictureButton } from "./picture-button.tsx";

/** Adds, renames and removes those who play on this device. */
export default function GuestsDialog({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session, room, mine } = visit;
  const guests = mine.filter(({ guestOf }) => guestOf);
  const box = useRef<HTMLDivElement>(null);

  async function add(name: string): Promise<void> {
    const field = box.current?.querySelector("input");
    if (!name) field?.focus();
    // The field is emptied only if it is unchanged: on a slow line the next name may be under way.
    else if ((await session.send({ type: "add-guest", ...withPicture(name) })) && field?.value === name)
      field.value = "";
  }

  return (
    <Dialog title={words.guests} onClose={onClose}>
      <div class="stack" ref={box}>
        <p>{words.whatAGuestIs}</p>
        {guests.length < LIMITS.guests ? (
          <>
            <NameForm name="" label={words.guestName} action={words.add} forAnother inline onSubmit={add} />
            <PictureButton taken={everyoneIn(visit).map(({ mark }) => mark)} onChoose={add} />
          </>
        ) : (
          <p class="quiet">{words.noMore({ most: LIMITS.guests })}</p>
        )}
        {room.phase === "playing" && <p class="quiet">{words.nextGame}</p>}
        {guests.length > 0 && (
          <div aria-live="polite">
            <MemberRows visit={visit} members={guests} label={words.guests} />
          </div>
        )}
        <Button onClick={onClose}>{words.done}</Button>
      </div>
    </Dialog>
  );
}
