// What the app's page sends, and what it knows of a room, for the clients that stand in for it.
import type { MemberId } from "../../src/games/game.ts";
import type { FaceDown, ShownCard } from "../../src/games/match-maker/types.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import type { BoardView } from "../../src/protocol/race.ts";
import type { Refusal } from "../../src/protocol/refusals.ts";
import type { Feature, GameView } from "../../src/protocol/server-messages.ts";
import { chooseCard } from "./contender.ts";

export const FEATURES: Feature[] = ["probe", "done", "door"];
export const PING_EVERY = 10_000;
export const HEARTBEAT_EVERY = 4000;
export const HEARTBEAT = JSON.stringify({ type: "heartbeat", steady: true } satisfies ClientMessage);

interface Update {
  type: "update";
  you?: MemberId;
  game?: GameView<FaceDown> | null;
  board?: BoardView<FaceDown> | null;
  events?: ShownCard[];
}

/** One player's knowledge of a game of Match Maker. */
export class Viewer {
  you: MemberId = "";
  game: GameView<FaceDown> | null = null;
  /** A racer's own board, as it will be once any lock has ended. */
  board: BoardView<FaceDown> | null = null;
  /** Newest first. */
  #flips: ShownCard[] = [];

  hear(text: string): void {
    const message: Update | Refusal = JSON.parse(text);
    if (message.type === "refused") throw new Error(`The room refused a message: ${text}`);
    if (message.type !== "update") return;
    if (message.game && message.game.startedAt !== this.game?.startedAt) this.#flips = [];
    this.you = message.you ?? this.you;
    if (message.game !== undefined) this.game = message.game;
    if (message.board !== undefined) this.board = message.board?.next ?? message.board;
    this.#flips.unshift(...(message.events ?? []));
  }

  nextFlip(): ClientMessage & { type: "move"; move: { card: number } } {
    const view = this.board ?? this.game;
    if (view?.status !== "playing") throw new Error(`No card can be flipped while the game is ${view?.status}`);
    return { type: "move", turn: view.turn, move: { card: chooseCard(view, this.#flips) } };
  }
}
