// Match Maker as one would write it on boardgame.io. That has no server timers, so there is no flip clock, and a
// miss stays up until the next player's first flip: less work, and fewer frames, than the real game has.
import type { Game } from "boardgame.io";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { itemAt } from "../../src/games/item-at.ts";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import type { FaceUp } from "../../src/games/match-maker/types.ts";
import { PICTURES } from "../../src/games/pictures.ts";

export interface PeerView {
  up: FaceUp[];
  gone: number[];
  pairs: number[];
  streak: number;
  misses: number;
}

const PAIRS = (BOARDS.hard.columns * BOARDS.hard.rows) / 2;

export const peerGame: Game<PeerView & { cards: string[] }> = {
  name: "mm",
  disableUndo: true,

  setup({ ctx, random }) {
    const pictures = random.Shuffle([...PICTURES]).slice(0, PAIRS);
    const cards = random.Shuffle([...pictures, ...pictures]);
    return { cards, up: [], gone: [], pairs: ctx.playOrder.map(() => 0), streak: 0, misses: 0 };
  },

  moves: {
    flip: {
      client: false,
      move({ G, ctx, events }, card: number) {
        if (G.up.length === 2) G.up = [];
        const picture = G.cards[card];
        const [first] = G.up;
        if (picture === undefined || G.gone.includes(card) || first?.card === card) return INVALID_MOVE;
        G.up.push({ card, picture });
        if (first?.picture === picture) {
          G.gone.push(first.card, card);
          G.pairs[ctx.playOrderPos] = itemAt(G.pairs, ctx.playOrderPos) + 1;
          G.streak++;
        } else if (first) {
          G.streak = 0;
          G.misses++;
          events.endTurn();
        }
        return undefined;
      },
    },
  },

  endIf: ({ G }) => (G.gone.length === G.cards.length ? { pairs: [...G.pairs] } : undefined),

  playerView: ({ G: { up, gone, pairs, streak, misses } }): PeerView => ({ up, gone, pairs, streak, misses }),
};
