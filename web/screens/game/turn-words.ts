import type { Result, TableView } from "../../../src/games/game.ts";
import type { Company } from "../../games/game-ui.ts";
import { findPlayer } from "../../players.ts";

/** What the table is waiting for: a headline, and the rest of its sentence. */
export function describeTurn(view: TableView, company: Company, activity: string): [string, string] {
  if (view.result) return [describeWinners(view.result, company), ""];
  if (view.status === "paused") return ["Paused", "until a player is back"];
  const active = findPlayer(company.players, view.active);
  if (!active) return ["Round over", ""];
  if (active.id === company.you) return ["Your turn", ""];
  return view.status === "waiting" ? [`${active.name},`, "wake your phone"] : [active.name, `is ${activity}`];
}

export function describeWinners({ places }: Result, { you, players }: Company): string {
  if (places.length === 1) return "Finished!";
  const winners = places.filter(({ place }) => place === 1);
  if (winners.length > 2) return `A tie of ${winners.length}!`;
  const names = winners.map(({ member }) => (member === you ? "You" : isolate(findPlayer(players, member)?.name)));
  return `${names.join(" and ")} ${winners.length > 1 || winners[0]?.member === you ? "win" : "wins"}!`;
}

/** What <bdi> does, for plain text: a right-to-left name cannot reorder the sentence around it. */
export function isolate(name = ""): string {
  return /^[ -\u058f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}
