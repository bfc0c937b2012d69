import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/guests";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { Player } from "../ui/players.tsx";
import { MemberRow } from "./member-list.tsx";
import "./guests-dialog.css";

export interface GuestsDialogProps {
  visit: Visit;
  onClose(): void;
}

/** Adds, renames and removes those who play on this device. The host also finds everyone else's guests here. */
export default function GuestsDialog({ visit, onClose }: GuestsDialogProps) {
  const { session, room, members, me, hosting } = visit;
  const guests = members.filter(({ guestOf, removed }) => guestOf && !removed && (hosting || guestOf === me?.id));
  const own = guests.filter(({ guestOf }) => guestOf === me?.id).length;
  return (
    <Dialog title={words.guests} onClose={onClose}>
      <div class="guests stack">
        <p>{words.whatAGuestIs}</p>
        {own < LIMITS.guests ? (
          <NameField
            label={words.guestName}
            action={words.add}
            clearedBy={own}
            onSubmit={(name) => session.send({ type: "add-guest", name })}
          />
        ) : (
          <p class="quiet">{words.noMore({ most: LIMITS.guests })}</p>
        )}
        {room.phase === "playing" && <p class="quiet">{words.nextGame}</p>}
        {guests.length > 0 && (
          <ul class="members plain-list" aria-label={words.guests} aria-live="polite">
            {guests.map((guest) => (
              <MemberRow key={guest.id} visit={visit} member={guest}>
                <GuestTools key={guest.name} visit={visit} guest={guest} />
              </MemberRow>
            ))}
          </ul>
        )}
        <Button onClick={onClose}>{words.done}</Button>
      </div>
    </Dialog>
  );
}

/** It starts afresh with each new name, so a name that the room refuses stays in its field. */
function GuestTools({ visit: { session, me }, guest }: { visit: Visit; guest: Player }) {
  const [doing, setDoing] = useState<"renaming" | "removing" | null>(null);
  const member = guest.id;
  const tool = (label: string, onClick: () => void, look = "") => (
    <Button look={`button small ${look}`} onClick={onClick}>
      {label}
    </Button>
  );

  if (doing === "renaming") {
    const rename = (name: string) =>
      name === guest.name ? setDoing(null) : session.send({ type: "rename", member, name });
    return <NameField label={words.newNameFor(guest)} name={guest.name} action={words.save} onSubmit={rename} />;
  }
  const canSwitch = !guest.out || guest.guestOf === me?.id;
  const sitOut = () => session.send({ type: "sit-out", member, out: !guest.out });
  const removing = doing === "removing";
  return (
    <div class="host-tools">
      {!removing && tool(words.rename, () => setDoing("renaming"))}
      {!removing && canSwitch && tool(guest.out ? words.bringBack : words.sitOut, sitOut)}
      {removing && tool(words.yesRemove, () => session.send({ type: "remove", member }), "danger")}
      {tool(removing ? words.keep : words.remove, () => setDoing(removing ? null : "removing"))}
    </div>
  );
}

interface NameFieldProps {
  label: string;
  name?: string;
  action: string;
  /** The field goes back to how it began whenever this changes. */
  clearedBy?: number;
  onSubmit(name: string): void;
}

function NameField({ label, name = "", action, clearedBy, onSubmit }: NameFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.form?.reset(), [clearedBy]);
  useEffect(() => {
    if (name) field.current?.focus();
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(field.current?.value ?? name);
  };
  return (
    <form class="guest-name" onSubmit={submit}>
      <label>
        <span class="eyebrow">{label}</span>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          maxLength={LIMITS.nameBytes}
          defaultValue={name}
          ref={field}
        />
      </label>
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
