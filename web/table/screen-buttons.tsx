import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameTypes } from "../../src/games/game.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";
import type { GameUi } from "../games/game-ui.ts";
import { IconButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { MuteButton } from "../ui/sound.tsx";

export interface ScreenButtonsProps<T extends GameTypes = GameTypes> {
  /** The game's screens, once its code has loaded. */
  ui: Pick<GameUi<T>, "Instructions"> | undefined;
  view: GameView<T> | null;
  /** More buttons, ahead of these. */
  tools?: ComponentChildren;
  onClose(): void;
  look?: string;
}

/** Mute, ? and ×, which stand in the same corner of every screen of a table. */
export function ScreenButtons<T extends GameTypes>({ ui, view, tools, onClose, look }: ScreenButtonsProps<T>) {
  const [showsHelp, setShowsHelp] = useState(false);
  return (
    <>
      <div class={look}>
        {tools}
        <MuteButton />
        <IconButton icon="help" label={words.howToPlay} onClick={() => setShowsHelp(true)} />
        <IconButton icon="close" label={words.leave} onClick={onClose} />
      </div>
      {showsHelp && ui && (
        <Dialog title={words.howToPlay} onClose={() => setShowsHelp(false)}>
          <ui.Instructions view={view} />
        </Dialog>
      )}
    </>
  );
}
