import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { rememberName } from "../device/identity.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import type { Player } from "../ui/players.tsx";
import { Extras } from "./extras.tsx";
import { InviteCard } from "./invite-card.tsx";
import { Members } from "./member-list.tsx";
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
  const sendAndClose = (message: ClientMessage) => () => {
    session.send(message);
    onClose();
  };
  function toolsFor(person: Player) {
    const claim = !person.present && !visit.company.held?.length && (
      <Button look="button small" onClick={sendAndClose({ type: "claim", member: person.id })}>
        {words.thatIsMe}
      </Button>
    );
    if (!hosting) return claim && <div class="host-tools">{claim}</div>;
    return <HostTools key={person.name} visit={visit} person={person} claim={claim} />;
  }

  return (
    <Dialog title={words.menu} onClose={onClose}>
      <div class="room-menu stack">
        {hosting && room.phase === "playing" && !session.frame.value?.view.pausedBy && (
          <Button onClick={sendAndClose({ type: "pause", paused: true })}>{words.pause}</Button>
        )}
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
            {hosting && (
              <Button
                look="button small"
                onClick={() => session.send({ type: "allow-reactions", allowed: !!room.reactionsOff })}
              >
                {room.reactionsOff ? words.reactionsOn : words.reactionsOff}
              </Button>
            )}
          </div>
        )}
        <LanguagePicker />
        <Members
          visit={visit}
          tools={(member) => member !== me && !member.bot && !member.guestOf && !member.removed && toolsFor(member)}
        />
        <Extras visit={visit} />
        {open && room.phase !== "lobby" && <InviteCard room={room} />}
      </div>
    </Dialog>
  );
}

/** What the host can do about another person. Removing cannot be undone, so it takes a second tap. */
export function HostTools({ visit, person, claim }: { visit: Visit; person: Player; claim: ComponentChildren }) {
  const { send } = visit.session;
  const member = person.id;
  const [removing, setRemoving] = useState(false);
  const [renaming, setRenaming] = useState(false);
  if (renaming) {
    const rename = (name: string) => (!name ? setRenaming(false) : send({ type: "rename", member, name }));
    return <NameForm name="" label={words.newName} action={words.save} takesFocus onSubmit={rename} />;
  }
  return (
    <div class="host-tools">
      {!removing && claim}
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
      {!removing && (
        <Button look="button small" onClick={() => setRenaming(true)}>
          {words.changeName}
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
