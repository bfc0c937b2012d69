import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import type { Player } from "../ui/players.tsx";
import { Avatar, absenceOf, guestNoteOf, Name, notesOf } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import "./member-list.css";

interface MemberListProps {
  visit: Visit;
  /** Controls to put beside a member. */
  tools?: (member: Player) => ComponentChildren;
}

/** Everyone in the room. Each pops in, with a sound, as they arrive. */
export function MemberList({ visit, tools }: MemberListProps) {
  const count = visit.members.length;
  const countBefore = useRef(count);
  useEffect(() => {
    if (count > countBefore.current) playSound("join");
    countBefore.current = count;
  }, [count]);

  return (
    <ul class="members plain-list" aria-label={words.players} aria-live="polite">
      {visit.members.map((member) => (
        <MemberRow key={member.id} visit={visit} member={member}>
          {tools?.(member)}
        </MemberRow>
      ))}
    </ul>
  );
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
        <small class="name quiet">{notesOf(roles)}</small>
      </span>
      {children}
    </li>
  );
}
