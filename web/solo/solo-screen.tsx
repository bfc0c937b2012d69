// The board of a daily puzzle or of a challenge.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/solo";
import { GAMES, type GameId } from "../../src/games/list.ts";
import { lastState } from "../../src/games/steps.ts";
import { withColours } from "../../src/protocol/colours.ts";
import { lastName, withPicture } from "../device/identity.ts";
import { listen } from "../device/listen.ts";
import { useScreenAwake } from "../device/wake-lock.ts";
import type { GameUi } from "../games/game-ui.ts";
import { type LoneResult, SOLVER } from "../links/challenge.ts";
import type { Replay } from "../links/replay.ts";
import { useAutoplay } from "../session/autoplay.ts";
import type { Frame, LocalGame } from "../session/frames.ts";
import { useLastLook } from "../table/final-count.tsx";
import { GameScreen } from "../table/game-screen.tsx";
import { navigate } from "../ui/navigation.ts";
import { readName } from "../ui/picture.tsx";
import { toPlayers } from "../ui/players.tsx";
import { isGameSetAside } from "../ui/running-game.ts";
import { createSoloGame, type SoloDeal, type SoloGame } from "./solo-game.ts";

export interface SoloTable {
  ui: GameUi;
  soloGame: SoloGame;
  game: LocalGame;
  frame: Frame;
  isBegun: boolean;
  /** The game has only just ended, and its last move is still on show. */
  lastLook: boolean;
}

export function useSoloTable(deal: SoloDeal, ui: GameUi): SoloTable {
  const [soloGame] = useState(() => createSoloGame(deal));
  const [game, frame] = [soloGame.game.value, soloGame.frame.value];
  useEffect(soloGame.open, []);
  useAutoplay(game, soloGame.position);
  useTimeLeftOutWhileSetAside(soloGame);
  return { ui, soloGame, game, frame, isBegun: soloGame.moves.value.length > 0, lastLook: useLastLook(frame, ui) };
}

/** A lesson does not count in a game's time, even if the page is closed in the middle of it. */
function useTimeLeftOutWhileSetAside({ leaveOut }: SoloGame): void {
  useLayoutEffect(() => {
    if (!isGameSetAside.value) return;
    let since = Date.now();
    function settle(): void {
      leaveOut(since);
      since = Date.now();
    }
    const stopListening = listen({ pagehide: settle });
    return () => {
      stopListening();
      settle();
    };
  }, [isGameSetAside.value]);
}

interface SoloScreenProps {
  table: SoloTable;
  banner: ComponentChildren;
  /** Notes and figures, under the board. */
  children: ComponentChildren;
}

export function SoloScreen({ table: { ui, soloGame, frame }, banner, children }: SoloScreenProps) {
  useScreenAwake(frame);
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
      onMove={async (move) => soloGame.play(move)}
      onClose={() => navigate("/")}
      banner={banner}
    >
      <StorageWarning soloGame={soloGame} />
      {children}
    </GameScreen>
  );
}

export function StorageWarning({ soloGame }: { soloGame: SoloGame }) {
  return soloGame.isSaved.value ? null : (
    <p class="note" role="status">
      {words.notKept}
    </p>
  );
}

const yourName = () => readName(withPicture(lastName())) || words.player;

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
