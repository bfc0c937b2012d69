import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/member-tools";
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

/**
 * What can be done about someone else: by the owner, by their holder, and less by a stand-in. Removing asks first.
 */
export function MemberTools({ visit: { session, room, me, hosting, owning }, member, children }: MemberToolsProps) {
  const { id, present, out, left, holder, bot } = member;
  const [doing, setDoing] = useState<"renaming" | "removing" | null>(null);
  const stop = () => setDoing(null);
  const isMine = holder === me?.id;
  const hasSay = isMine || owning;
  const mayRename = !bot && (hasSay || (hosting && (!holder || holder !== room.owner)));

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
  const removing = doing === "removing";
  const switchSitting = () => session.send({ type: "sit-out", member: id, out: !out });
  const remove = () => session.send({ type: "remove", member: id });
  if (!hasSay && !mayRename && !children) return null;
  return (
    <div class={styles.root}>
      {removing ? (
        <Tool label={words.yesRemove} onClick={remove} danger />
      ) : (
        <>
          {children}
          {hosting && present && holder === id && id !== room.owner && (
            <Tool label={words.makeHost} onClick={() => session.send({ type: "make-host", member: id })} />
          )}
          {(out ? isMine : hasSay && !left) && (
            <Tool label={out ? words.bringBack : words.sitOut} onClick={switchSitting} />
          )}
          {mayRename && <Tool label={words.changeName} onClick={() => setDoing("renaming")} />}
        </>
      )}
      {hasSay && (
        <Tool label={removing ? words.keep : words.remove} onClick={() => setDoing(removing ? null : "removing")} />
      )}
    </div>
  );
}

export function Tool({ label, danger, onClick }: { label: string; danger?: boolean; onClick(): void }) {
  return (
    <Button look={clsx("button small", danger && "danger", styles.tool)} onClick={onClick}>
      {label}
    </Button>
  );
}
