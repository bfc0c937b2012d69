import type { ComponentChildren } from "preact";
import * as words from "#words/table";
import type { Result } from "../../src/games/game.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { listOf } from "../../src/words/grammar.ts";
import type { GameUi } from "../games/game-ui.ts";
import { findPlayer, playsHere, type Viewpoint } from "../ui/players.tsx";

export type TurnWords = Pick<GameUi, "describeTurn">;

/** A key that changes whenever the game starts to wait for something else. */
export function turnKey({ result, status, active, called }: GameView, { toCover }: Viewpoint): string {
  return result || status === "paused" ? status : `${active} ${toCover?.id} ${status === "waiting" && called}`;
}

/** What the table is waiting for. */
export function describeTurn(view: GameView, viewpoint: Viewpoint, ui: TurnWords): ComponentChildren {
  if (view.result) return describeWinners(view.result, viewpoint);
  if (view.status === "paused") return (view.pausedBy ? words.pausedByHost : words.paused)();
  const active = findPlayer(viewpoint.players, view.active);
  if (!active) return words.roundOver;
  if (viewpoint.toCover) return words.coverCards(viewpoint.toCover);
  if (active.id === viewpoint.you) return words.yourTurn();
  if (playsHere(viewpoint, active.id)) return words.yourTurnByName(active);
  if (view.status !== "waiting") return ui.describeTurn(active);
  const called = viewpoint.players.filter(({ id }) => id !== viewpoint.you && view.called?.includes(id));
  return called.length > 1
    ? words.allWakeUp({ names: listOf(called.map(({ name }) => name)) })
    : words.wakeUp(active.broughtBy ?? active);
}

export function describeWinners({ places }: Pick<Result, "places">, { you, players }: Viewpoint): ComponentChildren {
  if (places.length === 0) return words.noWinner;
  if (players.length === 1) return words.finished;
  const winners = places.filter(({ place }) => place === 1);
  if (winners.length > 2) return words.tie({ count: winners.length });
  const [name, other] = winners.flatMap(({ member }) =>
    member === you ? [] : (findPlayer(players, member)?.name ?? ""),
  );
  if (winners.length === 1) return name === undefined ? words.youWin : words.wins({ name });
  return other === undefined ? words.youBothWin({ name }) : words.bothWin({ name, other });
}
