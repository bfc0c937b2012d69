import * as words from "#words/member-tools";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import type { Player } from "../ui/players.tsx";
import { MemberRows, Members } from "./member-list.tsx";
import { MemberTools, Tool } from "./member-tools.tsx";

/** The menu's lists, for someone who can do anything about them: who is here, who was, and how many are watching. */
export default function MenuMembers({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session, room, me, former, viewpoint, hosting, owning } = visit;
  const watchers = hosting ? session.door.value?.watchers : 0;
  const isPlaying = room.phase === "playing" && !!viewpoint.held?.length;

  function toolsFor(member: Player) {
    if (member === me || (member.bot && member.present)) return null;
    const claim = () => {
      session.send({ type: "claim", member: member.id });
      onClose();
    };
    const mayBeMe = !member.present && !member.bot && !isPlaying && visit.place === "server";
    return (
      <MemberTools visit={visit} member={member}>
        {mayBeMe && <Tool label={words.thatIsMe} onClick={claim} />}
      </MemberTools>
    );
  }

  return (
    <>
      <Members visit={visit} tools={toolsFor} column />
      {former[0] && (
        <>
          <h3 class="eyebrow">{words.earlier}</h3>
          <MemberRows visit={visit} members={former} label={words.earlier} tools={toolsFor} column />
        </>
      )}
      {!!watchers && (
        <p class="note">
          <span>{words.watchers({ count: watchers })}</span>
          {owning && (
            <Button look="button small" onClick={() => session.send({ type: "dismiss-watchers" })}>
              {words.sendAway}
            </Button>
          )}
        </p>
      )}
    </>
  );
}
