import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import type { Player } from "../ui/players.tsx";
import { NameForm } from "./name-form.tsx";
import styles from "./member-tools.module.css";

interface MemberToolsProps {
  visit: Visit;
  member: Player;
  /** A further button. */
  children?: ComponentChildren;
}

/** What a host can do about anyone else, and an owner about their guest. Removing is for good, so it asks first. */
export function MemberTools({ visit: { session, me }, member, children }: MemberToolsProps) {
  const { id, present, out, left, guestOf } = member;
  const [doing, setDoing] = useState<"renaming" | "removing" | null>(null);
  const stop = () => setDoing(null);
  const tool = (label: string, onClick: () => void, danger = false) => (
    <Tool label={label} danger={danger} onClick={onClick} />
  );

  if (doing === "renaming") {
    // A name that the room refuses stays in its field.
    const rename = async (name: string) => {
      if (!name || (await session.send({ type: "rename", member: id, name }))) stop();
    };
    return (
      <NameForm
        name=""
        label={words.newName}
        action={words.save}
        forAnother
        takesFocus
        inline
        look={styles.rename}
        onSubmit={rename}
      />
    );
  }
  const changeName = tool(words.changeName, () => setDoing("renaming"));
  // A removed member's name stays in the scores until the game is cleared away, so it can still be changed.
  if (member.removed) return <ToolRow>{changeName}</ToolRow>;
  const removing = doing === "removing";
  const switchSitting = () => session.send({ type: "sit-out", member: id, out: !out });
  return (
    <ToolRow>
      {removing ? (
        tool(words.yesRemove, () => session.send({ type: "remove", member: id }), true)
      ) : (
        <>
          {children}
          {present && !guestOf && tool(words.makeHost, () => session.send({ type: "make-host", member: id }))}
          {(out ? guestOf === me?.id : !left) && tool(out ? words.bringBack : words.sitOut, switchSitting)}
          {changeName}
        </>
      )}
      {removing ? tool(words.keep, stop) : tool(words.remove, () => setDoing("removing"))}
    </ToolRow>
  );
}

export function ToolRow({ children }: { children: ComponentChildren }) {
  return <div class={styles.root}>{children}</div>;
}

export function Tool({ label, danger, onClick }: { label: string; danger?: boolean; onClick(): void }) {
  return (
    <Button look={clsx("button small", danger && "danger", styles.tool)} onClick={onClick}>
      {label}
    </Button>
  );
}
