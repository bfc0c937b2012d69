import { useEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import { rememberName } from "../device/identity.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Extras } from "./extras.tsx";
import { InviteCard } from "./invite-card.tsx";
import { Members } from "./member-list.tsx";
import { NameForm } from "./name-form.tsx";
import { useHostParts } from "./parts.ts";

const loadMenuMembers = () => import("./menu-members.tsx");

/** The tools beside the names are fetched as soon as there would be any, so that they are there when the menu opens. */
export function useMenuMembers({ hosting, mine, members, former }: Visit) {
  const hasTools = hosting || mine[1] || former[0] || members.some(({ present }) => !present);
  return useLoaded(hasTools && loadMenuMembers);
}

/** Everything about the room that is not the game: your name, who is here, the invite, and the host's tools. */
export function RoomMenu({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session, room, me } = visit;
  const Host = useHostParts(visit);
  const open = visit.place === "server";
  const MenuMembers = useMenuMembers(visit);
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
      {Host && <Host.PauseButton visit={visit} onPause={onClose} />}
      <NameForm key={me.id} name={me.name} action={words.rename} inline onSubmit={rename} />
      {open && (
        <div class="row">
          <Button look="button small" onClick={() => session.send({ type: "sit-out", member: me.id, out: !me.out })}>
            {me.out ? words.imBack : words.justWatch}
          </Button>
          {Host && <Host.RoomSwitches visit={visit} />}
        </div>
      )}
      <LanguagePicker />
      {MenuMembers ? <MenuMembers visit={visit} onClose={onClose} /> : <Members visit={visit} column />}
      <Extras visit={visit} />
      {open && room.phase !== "lobby" && <InviteCard room={room} />}
    </Dialog>
  );
}
