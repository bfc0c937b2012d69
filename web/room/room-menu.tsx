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
import { MemberTools, Tool, ToolRow } from "./member-tools.tsx";
import { NameForm } from "./name-form.tsx";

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
  const toolsFor = (member: Player) => {
    if (member === me || member.bot) return null;
    const claim = !member.present && !member.removed && !member.guestOf && !visit.viewpoint.held?.length && (
      <Tool label={words.thatIsMe} onClick={sendAndClose({ type: "claim", member: member.id })} />
    );
    if (!hosting && member.guestOf !== me.id) return claim && <ToolRow>{claim}</ToolRow>;
    return (
      <MemberTools visit={visit} member={member}>
        {claim}
      </MemberTools>
    );
  };

  return (
    <Dialog title={words.menu} onClose={onClose}>
      {hosting && room.phase === "playing" && !session.frame.value?.view.pausedBy && (
        <Button onClick={sendAndClose({ type: "pause", paused: true })}>{words.pause}</Button>
      )}
      <NameForm key={me.id} name={me.name} action={words.rename} inline onSubmit={rename} />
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
      <Members visit={visit} tools={toolsFor} column />
      <Extras visit={visit} />
      {open && room.phase !== "lobby" && <InviteCard room={room} />}
    </Dialog>
  );
}
