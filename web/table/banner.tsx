import type { ComponentChildren } from "preact";
import type { Result, TableView } from "../../src/games/game.ts";
import { isolate } from "../../src/words/grammar.ts";
import { Heading } from "../ui/page.tsx";
import type { Company } from "../ui/players.tsx";
import { findPlayer } from "../ui/players.tsx";
import "./banner.css";

interface BannerProps extends Company {
  view: TableView;
  activity: string;
  children: ComponentChildren;
}

export function Banner({ view, activity, children, ...company }: BannerProps) {
  const [headline, rest] = describeTurn(view, company, activity);
  return (
    <Heading look={view.status === "waiting" ? "banner calling" : "banner"}>
      {children ? (
        <span class="banner-words">{children}</span>
      ) : (
        <span key={headline} class="banner-turn">
          <bdi class="name">{headline}</bdi> <small class="name">{rest}</small>
        </span>
      )}
    </Heading>
  );
}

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
  const names = winners.map(({ member }) =>
    member === you ? "You" : isolate(findPlayer(players, member)?.name ?? ""),
  );
  return `${names.join(" and ")} ${winners.length > 1 || winners[0]?.member === you ? "win" : "wins"}!`;
}
