import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  const count = props.visit.members.length;
  const countBefore = useRef(count);
  useEffect(() => {
    if (count > countBefore.current) playSound("join");
    countBefore.current = count;
  }, [count]);

  return <Members {...props} live={count <= LONGEST_LIST} />;
}

export function Members({ visit, tools, whole, live }: MemberListProps & { live?: boolean }) {
  const Crowd = useLoaded(!whole && visit.members.length > LONGEST_LIST && loadCrowd);
  const list = (members: Player[]) => (
    <ul class="members plain-list" aria-label={words.players} aria-live={live ? "polite" : "off"}>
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
