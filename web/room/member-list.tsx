import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Visit } from "../session/visit.ts";
import type { Player } from "../ui/players.tsx";
import { Avatar } from "../ui/players.tsx";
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
    <ul class="members plain-list" aria-label="Players" aria-live="polite">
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
    member === visit.me && "you",
    member === visit.host && "host",
    member.bot && `${member.bot} bot`,
    member.out && "watching",
    !member.present && "away",
  ];
  return (
    <li class={`member${member.present && !member.out ? "" : " absent"}${children ? " with-tools" : ""}`}>
      <Avatar player={member} />
      <span>
        <bdi class="name">{member.name}</bdi>
        <small class="name quiet">{roles.filter(Boolean).join(", ")}</small>
      </span>
      {children}
    </li>
  );
}
