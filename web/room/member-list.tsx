import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import type { Player } from "../ui/players.tsx";
import { Avatar, absenceOf, guestNoteOf, Name, notesOf } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import "./member-list.css";

/** A list longer than this is cut short, and can be searched. */
const LONGEST_LIST = 33;

const loadCrowd = () => import("./crowd.tsx");

interface MemberListProps {
  visit: Visit;
  /** Controls to put beside a member. */
  tools?: (member: Player) => ComponentChildren;
  /** For a TV, which cannot be searched. */
  whole?: boolean;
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

  // Were the list itself live, each new screen would have it read out, in scraps and in any order.
  return (
    <>
      <p class="visually-hidden" aria-live="polite">
        {newcomer?.name}
      </p>
      <Members {...props} />
    </>
  );
}

export function Members({ visit, tools, whole }: MemberListProps) {
  const Crowd = useLoaded(!whole && visit.members.length > LONGEST_LIST && loadCrowd);
  const list = (members: Player[]) => (
    <ul class="members plain-list" aria-label={words.players}>
      {members.map((member) => (
        <MemberRow key={member.id} visit={visit} member={member}>
          {tools?.(member)}
        </MemberRow>
      ))}
    </ul>
  );
  return Crowd ? <Crowd visit={visit} list={list} /> : list(visit.members);
}

export function MemberRow({ visit, member, children }: { visit: Visit; member: Player; children: ComponentChildren }) {
  const roles = [
    member === visit.me && words.you,
    member === visit.host && words.host,
    member.bot && words.bot({ skill: member.bot }),
    guestNoteOf(member),
    absenceOf(member),
  ];
  return (
    <li class={`member${member.present && !member.out ? "" : " absent"}${children ? " with-tools" : ""}`}>
      <Avatar player={member} />
      <span>
        <Name look="name">{member.name}</Name>
        <small class="one-line quiet">{notesOf(roles)}</small>
      </span>
      {children}
    </li>
  );
}
