import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { Phase } from "../../src/protocol/server-messages.ts";
import type { Visit } from "../session/visit.ts";
import type { RoomUi } from "../table/modes/mode.ts";
import { ScreenButtons } from "../table/screen-buttons.tsx";
import { Logo, Page } from "../ui/page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { PictureNote, WatchingNote } from "./notices.tsx";
import { hasReactions, Reactions } from "./reactions.tsx";
import styles from "./room-frame.module.css";

const loadCrown = () => import("./crown.tsx");
const loadCollecting = () => import("./photos/collecting.tsx");

interface RoomFrameProps {
  visit: Visit;
  /** The screen within, which for a host who will play again is the table. */
  phase?: Phase;
  ui: RoomUi | undefined;
  tools: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** What is around the lobby, the table and the final count. Its buttons stand where a game's do. */
export function RoomFrame({ visit, phase = visit.room.phase, ui, tools, onClose, children }: RoomFrameProps) {
  const Crown = useLoaded(visit.room.crowned && loadCrown);
  const Collecting = useLoaded(visit.me && phase !== "over" && visit.room.photos?.collects && loadCollecting);
  // A host has choices to make before a deal, and reactions would crowd them.
  const reacts = hasReactions(visit) && !(visit.hosting && phase !== "over");
  const isCount = phase === "over" && Boolean(visit.room.seats[1]);
  return (
    <Page as="div" look={clsx(styles.root, reacts && styles.withReactions)}>
      <header class={styles.bar}>
        <Logo />
        <ScreenButtons
          ui={ui}
          view={visit.session.frame.value?.view ?? null}
          tools={tools}
          onClose={onClose}
          look={styles.buttons}
        />
      </header>
      <main class={clsx("stack", styles.main, phase === "lobby" && styles.lobby, isCount && styles.count)}>
        <PictureNote visit={visit} />
        <WatchingNote visit={visit} />
        {Collecting && <Collecting visit={visit} />}
        {children}
      </main>
      {reacts && <Reactions visit={visit} look={styles.reactions} />}
      {Crown && <Crown visit={visit} />}
    </Page>
  );
}
