import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import type { Player } from "../ui/players.tsx";
import { Avatar, absenceOf, guestNoteOf, Name, notesOf } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import styles from "./member-list.module.css";

/** A list longer than this is cut short, and can be searched. */
const LONGEST_LIST = 33;

const loadMemberSearch = () => import("./member-search.tsx");

interface MemberListProps {
  visit: Visit;
  /** Controls to put beside a member. */
  tools?: (member: Player) => ComponentChildren;
  /** One member to a line, as in a dialog. */
  column?: boolean;
  /** A TV cannot be searched or scrolled, so it shows everyone, more tightly as they grow. */
  tv?: "few" | "many" | "hall";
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
  const { visit, tv } = props;
  const MemberSearch = useLoaded(!tv && visit.members.length > LONGEST_LIST && loadMemberSearch);
  const list = (members: Player[]) => <MemberRows {...props} members={members} label={words.players} />;
  return MemberSearch ? <MemberSearch visit={visit} list={list} /> : list(visit.members);
}

export function MemberRows({
  visit,
  members,
  label,
  tools,
  column,
  tv,
}: MemberListProps & { members: Player[]; label: string }) {
  const onTv = tv && [styles.tv, tv !== "few" && styles.many, tv === "hall" && styles.hall];
  return (
    <ul class={clsx("plain-list", styles.root, column && styles.column, onTv)} aria-label={label}>
      {members.map((member) => (
        <MemberRow key={member.id} visit={visit} member={member}>
          {tools?.(member)}
        </MemberRow>
      ))}
    </ul>
  );
}

function MemberRow({ visit, member, children }: { visit: Visit; member: Player; children: ComponentChildren }) {
  const roles = [
    member === visit.me && words.you,
    member.id === visit.room.owner ? words.host : member === visit.host && words.standIn,
    member.bot && words.bot({ skill: member.bot }),
    guestNoteOf(member),
    absenceOf(member),
  ];
  return (
    <li class={clsx(styles.member, (!member.present || member.out) && styles.absent, children && styles.withTools)}>
      <Avatar player={member} look={styles.mark} />
      <span>
        <Name look={clsx("name", styles.memberName)}>{member.name}</Name>
        <small class="one-line quiet">{notesOf(roles)}</small>
      </span>
      {children}
    </li>
  );
}
