import { useEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import { rememberName } from "../device/identity.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { Player } from "../ui/players.tsx";
import { InviteCard } from "./invite-card.tsx";
import { GuestsButton } from "./lobby.tsx";
import { MemberRow } from "./member-list.tsx";
import { NameForm } from "./name-form.tsx";
import "./room-menu.css";

/** Everything about the room that is not the game: your name, who is here, the invite, and the host's tools. */
export function RoomMenu({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session, room, me, hosting } = visit;
  const open = visit.place === "server";
  const [renamed, setRenamed] = useState(false);
  useEffect(() => {
    if (renamed && me) rememberName(me.name);
  }, [me?.name]);
  if (!me) return null;

  const rename = (name: string) => {
    setRenamed(true);
    session.send({ type: "rename", name });
  };
  return (
    <Dialog title={words.menu} onClose={onClose}>
      <div class="room-menu stack">
        <NameForm key={me.id} name={me.name} action={words.rename} onSubmit={rename} />
        {open && (
          <div class="row">
            <Button look="button small" onClick={() => session.send({ type: "sit-out", member: me.id, out: !me.out })}>
              {me.out ? words.imBack : words.justWatch}
            </Button>
            {hosting && (
              <Button look="button small" onClick={() => session.send({ type: "lock", locked: !room.locked })}>
                {room.locked ? words.unlock : words.lock}
              </Button>
            )}
          </div>
        )}
        <ul class="members plain-list" aria-label={words.players}>
          {visit.members.map((member) => (
            <MemberRow key={member.id} visit={visit} member={member}>
              {hosting && member !== me && !member.bot && !member.guestOf && !member.removed && (
                <HostTools visit={visit} person={member} />
              )}
            </MemberRow>
          ))}
        </ul>
        <GuestsButton visit={visit} />
        {open && room.phase !== "lobby" && <InviteCard room={room} />}
      </div>
    </Dialog>
  );
}

/** What the host can do about another person. Removing cannot be undone, so it takes a second tap. */
export function HostTools({ visit, person }: { visit: Visit; person: Player }) {
  const { send } = visit.session;
  const member = person.id;
  const [removing, setRemoving] = useState(false);
  return (
    <div class="host-tools">
      {!removing && person.present && (
        <Button look="button small" onClick={() => send({ type: "make-host", member })}>
          {words.makeHost}
        </Button>
      )}
      {!removing && !person.out && !person.left && (
        <Button look="button small" onClick={() => send({ type: "sit-out", member, out: true })}>
          {words.sitOut}
        </Button>
      )}
      {removing && (
        <Button look="button small danger" onClick={() => send({ type: "remove", member })}>
          {words.yesRemove}
        </Button>
      )}
      <Button look="button small" onClick={() => setRemoving(!removing)}>
        {removing ? words.keep : words.remove}
      </Button>
    </div>
  );
}
