import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import type { Player } from "../ui/players.tsx";
import { NameForm } from "./name-form.tsx";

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
  const tool = (label: string, onClick: () => void, look = "button small") => (
    <Button look={look} onClick={onClick}>
      {label}
    </Button>
  );

  if (doing === "renaming") {
    // A name that the room refuses stays in its field.
    const rename = async (name: string) => {
      if (!name || (await session.send({ type: "rename", member: id, name }))) stop();
    };
    return <NameForm name="" label={words.newName} action={words.save} forAnother takesFocus onSubmit={rename} />;
  }
  const changeName = tool(words.changeName, () => setDoing("renaming"));
  // Their name stays in the scores until the game is cleared away.
  if (member.removed) return <div class="member-tools">{changeName}</div>;
  const removing = doing === "removing";
  const switchSitting = () => session.send({ type: "sit-out", member: id, out: !out });
  return (
    <div class="member-tools">
      {removing ? (
        tool(words.yesRemove, () => session.send({ type: "remove", member: id }), "button small danger")
      ) : (
        <>
          {children}
          {present && !guestOf && tool(words.makeHost, () => session.send({ type: "make-host", member: id }))}
          {(out ? guestOf === me?.id : !left) && tool(out ? words.bringBack : words.sitOut, switchSitting)}
          {changeName}
        </>
      )}
      {removing ? tool(words.keep, stop) : tool(words.remove, () => setDoing("removing"))}
    </div>
  );
}
