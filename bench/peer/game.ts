// A race of Match Maker as boardgame.io's docs would have it: every player is active at once, and `playerView` hides the
// cards and the other boards. It has no server timers, so there is no count, lock or closing clock: less work than ours.
import type { Game } from "boardgame.io";
import { ActivePlayers, INVALID_MOVE, PlayerView } from "boardgame.io/dist/cjs/core.js";
import { itemAt } from "../../src/games/item-at.ts";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import type { ShownCard } from "../../src/games/match-maker/types.ts";
import { PICTURES } from "../../src/games/pictures.ts";

export interface PeerBoard {
  up: ShownCard[];
  gone: number[];
  misses: number;
}

interface State {
  /** Each racer's cards, as indexes into `PICTURES`, which keeps the stored state small. */
  secret: number[][];
  players: Record<string, PeerBoard>;
  /** Each racer's pairs, which everyone sees. */
  progress: number[];
}

const PAIRS = (BOARDS.hard.columns * BOARDS.hard.rows) / 2;

// `deltaState` would send less, but cannot be used with `ignoreStaleStateID`: a patch names the state that its mover last
// saw, and every client that has a later one drops it, and all that follow.
export const peerRace: Game<State> = {
  name: "race",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: PlayerView.STRIP_SECRETS,

  setup({ ctx, random }) {
    const pictures = random.Shuffle([...PICTURES.keys()]).slice(0, PAIRS);
    return {
      secret: ctx.playOrder.map(() => random.Shuffle([...pictures, ...pictures])),
      players: Object.fromEntries(ctx.playOrder.map((id) => [id, { up: [], gone: [], misses: 0 }])),
      progress: ctx.playOrder.map(() => 0),
    };
  },

  moves: {
    flip: {
      client: false,
      redact: true,
      // Without this, a move is dropped whenever another racer's was made while it was on its way.
      ignoreStaleStateID: true,
      move({ G, playerID }, card: number) {
        const [board, index] = [G.players[playerID], G.secret[Number(playerID)]?.[card]];
        if (!board || index === undefined || board.gone.includes(card)) return INVALID_MOVE;
        if (board.up.length === 2) board.up = [];
        const [first] = board.up;
        if (first?.card === card) return INVALID_MOVE;
        const picture = itemAt(PICTURES, index);
        board.up.push({ card, picture });
        if (first?.picture === picture) G.progress[Number(playerID)] = board.gone.push(first.card, card) / 2;
        else if (first) board.misses++;
        return undefined;
      },
    },
  },

  endIf: ({ G }) => G.progress.every((pairs) => pairs === PAIRS) || undefined,
};
