import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameUi } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";
import { IconButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Logo } from "../ui/page.tsx";
import { MuteButton } from "../ui/sound.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { WatchingNote } from "./notices.tsx";
import { hasReactions, Reactions } from "./reactions.tsx";
import "./room-frame.css";

const loadCrown = () => import("./crown.tsx");

interface RoomFrameProps {
  visit: Visit;
  ui: GameUi | undefined;
  tools: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** What is around the lobby, the table and the final count. Its buttons stand where a game's do. */
export function RoomFrame({ visit, ui, tools, onClose, children }: RoomFrameProps) {
  const [showsHelp, setShowsHelp] = useState(false);
  const Crown = useLoaded(visit.room.crowned && loadCrown);
  return (
    <div class={hasReactions(visit) ? "page reacts" : "page"}>
      <header class="room-bar">
        <Logo />
        {tools}
        <MuteButton />
        <IconButton icon="help" label={words.howToPlay} onClick={() => setShowsHelp(true)} />
        <IconButton icon="close" label={words.leave} onClick={onClose} />
      </header>
      <main class={`room-main stack in-${visit.room.phase}`}>
        <WatchingNote visit={visit} />
        {children}
      </main>
      <Reactions visit={visit} />
      {Crown && <Crown visit={visit} />}
      {showsHelp && ui && (
        <Dialog title={words.howToPlay} onClose={() => setShowsHelp(false)}>
          <ui.Instructions view={visit.session.frame.value?.view ?? null} />
        </Dialog>
      )}
    </div>
  );
}
