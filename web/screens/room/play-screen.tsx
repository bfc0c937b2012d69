import type { ComponentChildren } from "preact";
import type { Frame, GameUi } from "../../games/game-ui.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { SoloStats } from "../result/solo-stats.tsx";
import type { Scene } from "./scene.ts";
import { WatchingNote } from "./watching-note.tsx";

interface PlayScreenProps {
  scene: Scene;
  ui: GameUi;
  frame: Frame;
  tools: ComponentChildren;
  onClose(): void;
}

/** A room's running game, for a member. */
export function PlayScreen({ scene, ui, frame, tools, onClose }: PlayScreenProps) {
  const { connection, company, me } = scene;
  const { view } = frame;
  const seated = company.you !== null;
  return (
    <GameScreen
      key={view.startedAt}
      ui={ui}
      frame={frame}
      {...company}
      canMove={seated && view.active === company.you && view.status === "playing" && connection.online.value}
      onMove={connection.move}
      onClose={onClose}
      serverNow={connection.serverNow}
      tools={tools}
    >
      <WatchingNote scene={scene} />
      {!seated && !me?.out && <p class="note">You are watching this game, and are in line for the next.</p>}
      <SoloStats scene={scene} ui={ui} view={view} />
    </GameScreen>
  );
}
