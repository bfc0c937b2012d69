// A known deal that one person plays with no room: a daily puzzle or a challenge. The game is only its saved list of
// moves, run through the rules, so any number of tabs can show it and play on.

import { batch, computed, signal } from "@preact/signals";
import type { Step } from "../../src/games/game.ts";
import { GAMES, type GameId } from "../../src/games/list.ts";
import { lastState, playAlone } from "../../src/games/steps.ts";
import { deviceStore, writesByOtherTabs } from "../device/storage.ts";
import { SOLVER } from "../links/challenge.ts";
import { frameAt, type LocalGame, type Position } from "../session/frames.ts";
import { isPrefixOf, type Progress } from "./progress.ts";

/** A deal, and the place in `deviceStore` where its moves are saved. */
export interface SoloDeal {
  game: GameId;
  dealt: unknown;
  storageKey: string;
  /** A deal is closed once it has a result, even if its moves are gone, and then it takes no move. */
  read(): { progress: Progress | undefined; isClosed: boolean };
  write(progress: Progress, steps: Step[]): void;
}

export type SoloGame = ReturnType<typeof createSoloGame>;

const NOT_BEGUN: Progress = { moves: [], startedAt: 0, endedAt: null };

export function createSoloGame(deal: SoloDeal) {
  const rules = GAMES[deal.game];

  /** Saved moves that do not fit the deal, as after damage to the storage, count as none. */
  function replay(progress = NOT_BEGUN): Progress & { steps: Step[] } {
    const steps = playAlone(rules, deal.dealt, progress.moves);
    return steps ? { ...progress, steps } : replay();
  }

  const saved = deal.read();
  const played = signal(replay(saved.progress));
  const isClosed = signal(saved.isClosed);
  const lastStep = () => played.value.steps.length - 1;
  /** The step on screen. It is behind the last step while a miss is showing, and `useAutoplay` moves it on. */
  const position = signal<Position>({ step: lastStep(), arrival: "jumped" });
  const game = computed<LocalGame>(() => ({ ...played.value, rules, endedAt: played.value.endedAt ?? 0 }));

  /** Jumps to where another tab has played on to, and returns whether there was such a tab. No move is taken back. */
  function followOtherTabs(): boolean {
    const saved = deal.read();
    const theirs = replay(saved.progress);
    isClosed.value = saved.isClosed;
    if (isPrefixOf(theirs, played.value)) {
      // The other tab may have left a lesson out of the time.
      if (theirs.startedAt > played.peek().startedAt) played.value = { ...played.value, startedAt: theirs.startedAt };
      return false;
    }
    played.value = theirs;
    position.value = { step: lastStep(), arrival: "jumped" };
    return true;
  }

  /** Returns whether the move was played. It is not if it was chosen on a board that another tab has since changed. */
  function play(move: unknown, now: number): boolean {
    if (followOtherTabs() || isClosed.value || position.value.step < lastStep()) return false;
    const moves = [...played.value.moves, move];
    const steps = playAlone(rules, deal.dealt, moves);
    if (!steps) return false;

    isClosed.value = rules.pending(lastState(steps)).kind === "over";
    const startedAt = moves.length === 1 ? now : played.value.startedAt;
    const progress = { moves, startedAt, endedAt: isClosed.value ? now : null };
    deal.write(progress, steps);
    position.value = { step: lastStep() + 1, arrival: "played" };
    played.value = { ...progress, steps };
    return true;
  }

  /** Takes the time from `since` until `now` off the game's, by moving its start. */
  function leaveOut(since: number, now: number): void {
    followOtherTabs();
    const { steps, ...progress } = played.value;
    if (isClosed.value || progress.moves.length === 0) return;
    progress.startedAt += Math.max(0, now - Math.max(since, progress.startedAt));
    deal.write(progress, steps);
    played.value = { ...progress, steps };
  }

  return {
    game,
    position,
    isClosed,
    moves: computed(() => played.value.moves),
    frame: computed(() => frameAt(game.value, position.value, SOLVER)),
    isSaved: computed(() => deviceStore.isSaved(deal.storageKey)),
    play: (move: unknown, now = Date.now()) => batch(() => play(move, now)),
    leaveOut: (since: number, now = Date.now()) => batch(() => leaveOut(since, now)),

    /** Follows other tabs until the returned function is called. */
    open(): () => void {
      // Writing back what is there shows, before the first move, whether storage is blocked or full.
      deviceStore.write(deal.storageKey, deviceStore.read(deal.storageKey) ?? {});
      return writesByOtherTabs.subscribe(followOtherTabs);
    },
  };
}
