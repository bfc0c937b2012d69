import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { rememberName } from "../../device/identity.ts";
import { NameForm } from "../join/name-form.tsx";
import { InviteCard } from "../lobby/invite-card.tsx";
import { MemberRow } from "../lobby/member-list.tsx";
import { HostTools } from "./host-tools.tsx";
import type { Scene } from "./scene.ts";
import "./room-menu.css";

/** Everything about the room that is not the game: your name, who is here, the invite, and the host's tools. */
export function RoomMenu({ scene, onClose }: { scene: Scene; onClose(): void }) {
  const { connection, room, me, hosting } = scene;
  const [renamed, setRenamed] = useState(false);
  useEffect(() => {
    if (renamed && me) rememberName(me.name);
  }, [me?.name]);
  if (!me) return null;

  const rename = (name: string) => {
    setRenamed(true);
    connection.send({ type: "rename", name });
  };
  return (
    <Dialog title="Room and players" onClose={onClose}>
      <div class="room-menu stack">
        <NameForm key={me.id} name={me.name} action="Rename" onSubmit={rename} />
        <div class="row">
          <Button look="button small" onClick={() => connection.send({ type: "sit-out", member: me.id, out: !me.out })}>
            {me.out ? "I'm back" : "Just watch"}
          </Button>
          {hosting && (
            <Button look="button small" onClick={() => connection.send({ type: "lock", locked: !room.locked })}>
              {room.locked ? "Unlock the room" : "Lock the room"}
            </Button>
          )}
        </div>
        <ul class="members plain-list" aria-label="Players">
          {scene.members.map((member) => (
            <MemberRow key={member.id} scene={scene} member={member}>
              {hosting && member !== me && !member.bot && <HostTools scene={scene} person={member} />}
            </MemberRow>
          ))}
        </ul>
        {room.phase !== "lobby" && <InviteCard room={room} />}
      </div>
    </Dialog>
  );
}
