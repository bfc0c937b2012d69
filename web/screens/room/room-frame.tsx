import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { IconButton } from "../../components/icon.tsx";
import { Logo } from "../../components/logo.tsx";
import { MuteButton } from "../../components/mute-button.tsx";
import type { GameUi } from "../../games/game-ui.ts";
import type { Scene } from "./scene.ts";
import { WatchingNote } from "./watching-note.tsx";
import "./room-frame.css";

interface RoomFrameProps {
  scene: Scene;
  ui: GameUi | undefined;
  tools: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** What is around the lobby, the table and the final count. Its buttons stand where a game's do. */
export function RoomFrame({ scene, ui, tools, onClose, children }: RoomFrameProps) {
  const [showsHelp, setShowsHelp] = useState(false);
  return (
    <div class="page">
      <header class="room-bar">
        <Logo />
        {tools}
        <MuteButton />
        <IconButton icon="help" label="How to play" onClick={() => setShowsHelp(true)} />
        <IconButton icon="close" label="Leave" onClick={onClose} />
      </header>
      <main class={`room-main stack in-${scene.room.phase}`}>
        <WatchingNote scene={scene} />
        {children}
      </main>
      {showsHelp && ui && (
        <Dialog title="How to play" onClose={() => setShowsHelp(false)}>
          <ui.Instructions view={scene.connection.frame.value?.view ?? null} />
        </Dialog>
      )}
    </div>
  );
}
