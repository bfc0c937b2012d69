import { clsx } from "clsx";
import { useLayoutEffect, useState } from "preact/hooks";
import reactionWords from "#words/reactions";
import * as words from "#words/room";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { RoomCode } from "../../room/invite-card.tsx";
import { reactionsMuted, toggleReactionsMuted } from "../../room/reactions.tsx";
import { codeHidden, toggleCodeHidden } from "../../session/invites.ts";
import { Button } from "../../ui/buttons.tsx";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { LanguagePicker } from "../../ui/language-picker.tsx";
import { stepByRemote } from "../../ui/page.tsx";
import styles from "./tv-controls.module.css";

const SHOWN_FOR = 6000;

interface TvControlsProps {
  always?: boolean;
  /** The controls hang below their positioned parent, over whatever is there, and take no room. */
  floating?: boolean;
}

/** The TV's controls. Outside the lobby they show only for a moment, after an arrow key or a click. */
export function TvControls({ always, floating }: TvControlsProps) {
  const [wokenBy, setWokenBy] = useState<Event | null>(null);

  useLayoutEffect(() => {
    // OK does not show the controls, so that pressing it once too often on the code pad does no harm.
    const onKey = (event: KeyboardEvent) => /^(Arrow|Tab)/.test(event.key) && setWokenBy(event);
    addEventListener("keydown", onKey);
    addEventListener("click", setWokenBy);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("click", setWokenBy);
    };
  }, []);

  useLayoutEffect(() => {
    if (wokenBy instanceof KeyboardEvent && !isDialogOpen()) stepByRemote(wokenBy, `.${styles.root} button`);
    const timer = setInterval(() => isDialogOpen() || setWokenBy(null), SHOWN_FOR);
    return () => clearInterval(timer);
  }, [wokenBy]);

  if (!always && !wokenBy) return null;
  return (
    <div class={clsx("links", styles.root, floating && styles.floating)}>
      <Button look="text-button" onClick={toggleCodeHidden}>
        {codeHidden.value ? words.showCode : words.hideCode}
      </Button>
      <LanguagePicker />
      {wokenBy && (
        <Button look="text-button" onClick={toggleReactionsMuted}>
          {reactionsMuted.value ? reactionWords.unmute : reactionWords.mute}
        </Button>
      )}
    </div>
  );
}

/** The way in, small, beside a game or its result. */
export function CornerInvite({ room, look }: { room: RoomView; look?: string }) {
  return (
    <div class={clsx("panel", styles.invite, look)}>
      <RoomCode room={room} place="corner" />
    </div>
  );
}
