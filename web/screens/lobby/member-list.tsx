import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Avatar } from "../../components/avatar.tsx";
import { playSound } from "../../feedback/sound.ts";
import type { Player } from "../../games/game-ui.ts";
import type { Scene } from "../room/scene.ts";
import "./member-list.css";

interface MemberListProps {
  scene: Scene;
  /** Controls to put beside a member. */
  tools?: (member: Player) => ComponentChildren;
}

/** Everyone in the room. Each pops in, with a sound, as they arrive. */
export function MemberList({ scene, tools }: MemberListProps) {
  const count = scene.members.length;
  const countBefore = useRef(count);
  useEffect(() => {
    if (count > countBefore.current) playSound("join");
    countBefore.current = count;
  }, [count]);

  return (
    <ul class="members plain-list" aria-label="Players" aria-live="polite">
      {scene.members.map((member) => (
        <MemberRow key={member.id} scene={scene} member={member}>
          {tools?.(member)}
        </MemberRow>
      ))}
    </ul>
  );
}

export function MemberRow({ scene, member, children }: { scene: Scene; member: Player; children: ComponentChildren }) {
  const roles = [
    member === scene.me && "you",
    member === scene.host && "host",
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
