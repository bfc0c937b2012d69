// The board of a daily puzzle or of a challenge.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import * as words from "#words/solo";
import { GAMES, type GameId } from "../../src/games/list.ts";
import { lastState } from "../../src/games/steps.ts";
import { withColours } from "../../src/protocol/colours.ts";
import { lastName } from "../device/identity.ts";
import type { GameUi } from "../games/game-ui.ts";
import { type LoneResult, SOLVER } from "../links/challenge.ts";
import type { Replay } from "../links/replay.ts";
import { type Frame, frameAt, type LocalGame } from "../session/frames.ts";
import { useLastLook } from "../table/final-count.tsx";
import { GameScreen } from "../table/game-screen.tsx";
import { navigate } from "../ui/navigation.ts";
import { toPlayers } from "../ui/players.tsx";
import { type SoloDeal, type SoloGame, useSoloGame } from "./solo-game.ts";

export interface SoloTable {
  ui: GameUi;
  soloGame: SoloGame;
  game: LocalGame;
  frame: Frame;
  /** The game has only just ended, and its last move is still on show. */
  lastLook: boolean;
  play(move: unknown): boolean;
}

export function useSoloTable(solo: SoloDeal, ui: GameUi): SoloTable {
  const [soloGame, play] = useSoloGame(solo);
  const { steps, progress, position } = soloGame;
  const game = { rules: GAMES[solo.game], steps, startedAt: progress.startedAt, endedAt: progress.endedAt ?? 0 };
  const frame = useMemo(() => frameAt(game, position, SOLVER), [position]);
  return { ui, soloGame, game, frame, lastLook: useLastLook(frame, ui), play };
}

interface SoloScreenProps {
  table: SoloTable;
  banner: ComponentChildren;
  /** Notes and figures, under the board. */
  children: ComponentChildren;
}

export function SoloScreen({ table: { ui, soloGame, frame, play }, banner, children }: SoloScreenProps) {
  const players = useMemo(
    () => toPlayers(withColours([{ id: SOLVER, name: yourName(), bot: null, present: true, out: false }])),
    [],
  );
  return (
    <GameScreen
      ui={ui}
      frame={frame}
      you={SOLVER}
      players={players}
      canMove={frame.view.status === "playing"}
      onMove={async (move) => play(move)}
      onClose={() => navigate("/")}
      banner={banner}
    >
      <StorageWarning soloGame={soloGame} />
      {children}
    </GameScreen>
  );
}

export function StorageWarning({ soloGame }: { soloGame: SoloGame }) {
  return soloGame.isSaved ? null : (
    <p class="note" role="status">
      {words.notKept}
    </p>
  );
}

const yourName = () => lastName() || words.player;

export function resultOf({ steps, startedAt, endedAt }: LocalGame): LoneResult {
  return { name: yourName(), milliseconds: Math.max(0, endedAt - startedAt), steps };
}

export function replayOfResult(
  game: GameId,
  { name, milliseconds, steps }: LoneResult,
  startedAt = Date.now(),
): Replay {
  const players = withColours([{ id: SOLVER, name, bot: null }]);
  const record = GAMES[game].record(lastState(steps));
  return { steps, finished: { game, players, startedAt, endedAt: startedAt + milliseconds, record } };
}
