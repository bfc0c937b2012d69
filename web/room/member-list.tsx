import { clsx } from "clsx";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/room";
import { everyoneIn, type Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import type { Player } from "../ui/players.tsx";
import { Avatar, absenceOf, findPlayer, guestNoteOf, Name, notesOf } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import { useLoaded, useLoadedDialog } from "../ui/use-loaded.ts";
import { hasTools } from "./player/has-tools.ts";
import styles from "./member-list.module.css";

/** A list longer than this is cut short, and can be searched. */
const LONGEST_LIST = 33;

const loadMemberSearch = () => import("./member-search.tsx");
export const loadPlayerDialog = () => import("./player/player-dialog.tsx");

interface MemberListProps {
  visit: Visit;
  /** The list is never cut short. */
  whole?: boolean;
  looks?: Partial<Record<"list" | "member" | "mark" | "name" | "ofPicture", string | undefined>>;
}

/** Everyone in the room. Each pops in, with a sound, as they arrive. */
export function MemberList(props: MemberListProps) {
  const { members } = props.visit;
  const count = members.length;
  const [newcomer, setNewcomer] = useState<Player>();
  const countBefore = useRef(count);
  useEffect(() => {
    if (count > countBefore.current) {
      playSound("join");
      if (count <= LONGEST_LIST) setNewcomer(members[count - 1]);
    }
    countBefore.current = count;
  }, [count]);

  // Only the newcomer is announced. A live list would be read out on each new screen, in scraps and in any order.
  return (
    <>
      <p class="visually-hidden" aria-live="polite">
        {newcomer?.name}
      </p>
      <Members {...props} />
    </>
  );
}

export function Members(props: MemberListProps) {
  const { visit, whole } = props;
  const MemberSearch = useLoaded(!whole && visit.members.length > LONGEST_LIST && loadMemberSearch);
  const list = (members: Player[]) => <MemberRows {...props} members={members} label={words.players} />;
  return MemberSearch ? <MemberSearch visit={visit} list={list} /> : list(visit.members);
}

/** A name is the way to whatever can be done about that player. */
export function MemberRows({ visit, members, label, looks }: MemberListProps & { members: Player[]; label: string }) {
  const [openId, setOpenId] = useState<string | null>(null);
  const close = () => setOpenId(null);
  const opened = findPlayer(everyoneIn(visit), openId);
  const isOpen = opened !== undefined && hasTools(visit, opened);
  if (openId && !isOpen) close();
  const PlayerDialog = useLoadedDialog(isOpen && loadPlayerDialog, close);
  // A browser would remember that the tools could not be fetched, and they need the room anyway.
  const open = ({ id }: Player) => visit.session.online.value && setOpenId(id);

  return (
    <>
      <ul class={clsx("plain-list", styles.root, looks?.list)} aria-label={label}>
        {members.map((member) => (
          <li key={member.id}>
            <MemberRow visit={visit} looks={looks} member={member} onOpen={() => open(member)} />
          </li>
        ))}
      </ul>
      {PlayerDialog && opened && <PlayerDialog visit={visit} player={opened} onDone={close} />}
    </>
  );
}

function MemberRow({ visit, looks = {}, member, onOpen }: MemberListProps & { member: Player; onOpen(): void }) {
  // Where a device is shared, nobody is more "you" than anyone else. On the device itself nobody is the host either.
  const roles = [
    member === visit.me && !visit.mine[1] && words.you,
    visit.place === "server" && (member.id === visit.room.owner ? words.host : member === visit.host && words.standIn),
    member.bot && words.bot({ skill: member.bot }),
    guestNoteOf(member),
    member.help && words.helped,
    absenceOf(member),
  ];
  const look = clsx(styles.member, looks.member, (!member.present || member.out) && styles.absent);
  const content = (
    <>
      <Avatar player={member} look={clsx(styles.mark, looks.mark)} />
      <span>
        <Name
          look={clsx(
            "name",
            styles.memberName,
            /\S{10}/.test(member.name) && styles.long,
            looks.name,
            member.goesByPicture && looks.ofPicture,
          )}
        >
          {member.name}
        </Name>{" "}
        <small class="one-line quiet">{notesOf(roles)}</small>
      </span>
    </>
  );
  return hasTools(visit, member) ? (
    <Button look={clsx(look, styles.opens)} onClick={onOpen}>
      {content}
    </Button>
  ) : (
    <div class={look}>{content}</div>
  );
}
