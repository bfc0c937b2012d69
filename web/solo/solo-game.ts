// One tab's view of a deal that is played alone, with no room. What the device holds is the truth, and every tab plays
// on from that.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import { GAMES, type GameId } from "../../src/games/list.ts";
import { lastState, playAlone } from "../../src/games/steps.ts";
import type { Position } from "../session/frames.ts";
import { useTimer } from "../ui/hooks.ts";
import { isPrefixOf, type Progress } from "./progress.ts";

/** A deal, and the place on the device where its moves are kept. */
export interface SoloDeal {
  game: GameId;
  dealt: unknown;
  /** It is closed once it has a result, and then takes no move. */
  read(): { progress: Progress | undefined; isClosed: boolean };
  /** Whether it was kept. */
  keep(progress: Progress, steps: Step[]): boolean;
  /** Finds out by writing back what is there. */
  canKeep(): boolean;
}

export interface SoloGame {
  progress: Progress;
  steps: Step[];
  /** It trails the last step while a miss is on show. */
  position: Position;
  isClosed: boolean;
  /** `false` while the device's storage is blocked or full. */
  isSaved: boolean;
}

const NOT_BEGUN: Progress = { moves: [], startedAt: 0, endedAt: null };

/** Moves that no longer fit the deal, as after damage to the storage, start it afresh. */
export function loadSoloGame(solo: SoloDeal): SoloGame {
  const { progress = NOT_BEGUN, isClosed } = solo.read();
  const resume = (progress: Progress): SoloGame => {
    const steps = playAlone(GAMES[solo.game], solo.dealt, progress.moves);
    if (!steps) return resume(NOT_BEGUN);
    return { progress, steps, position: { step: steps.length - 1, arrival: "jumped" }, isClosed, isSaved: true };
  };
  return resume(progress);
}

/** Takes in what other tabs have stored. If they have moved in this deal, the board jumps to where they are. */
function catchUp(solo: SoloDeal, soloGame: SoloGame): SoloGame {
  const stored = loadSoloGame(solo);
  return isPrefixOf(stored.progress, soloGame.progress) ? { ...soloGame, isClosed: stored.isClosed } : stored;
}

/**
 * Stores the move before it is shown, so a reload neither loses nor takes back anything. A move that was chosen on a
 * board which another tab has since changed is not played.
 */
export function play(solo: SoloDeal, shown: SoloGame, move: unknown, now: number): [SoloGame, played: boolean] {
  const rules = GAMES[solo.game];
  const before = catchUp(solo, shown);
  const isOpen = before.progress === shown.progress && !before.isClosed;
  const moves = [...before.progress.moves, move];
  const steps = isOpen && before.position.step === before.steps.length - 1 && playAlone(rules, solo.dealt, moves);
  if (!steps) return [before, false];

  const isClosed = rules.pending(lastState(steps)).kind === "over";
  const startedAt = moves.length === 1 ? now : before.progress.startedAt;
  const progress = { moves, startedAt, endedAt: isClosed ? now : null };
  const position: Position = { step: before.steps.length, arrival: "played" };
  return [{ progress, steps, position, isClosed, isSaved: solo.keep(progress, steps) }, true];
}

export function useSoloGame(solo: SoloDeal): [SoloGame, play: (move: unknown) => boolean] {
  const [soloGame, setSoloGame] = useState(() => loadSoloGame(solo));
  // Two quick taps can both come before the next render.
  const latest = useRef(soloGame);
  const show = (next: SoloGame) => {
    latest.current = next;
    setSoloGame(next);
  };

  useEffect(() => {
    show({ ...latest.current, isSaved: solo.canKeep() });
    const followOtherTabs = () => show(catchUp(solo, latest.current));
    addEventListener("storage", followOtherTabs);
    return () => removeEventListener("storage", followOtherTabs);
  }, []);

  const { steps, position } = soloGame;
  const pending = GAMES[solo.game].pending(itemAt(steps, position.step).state);
  const goOn = () => show({ ...latest.current, position: { step: position.step + 1, arrival: "played" } });
  useTimer(pending.kind === "interval" && pending.duration, goOn, [position]);

  function playMove(move: unknown): boolean {
    const [next, played] = play(solo, latest.current, move, Date.now());
    show(next);
    return played;
  }

  return [soloGame, playMove];
}
