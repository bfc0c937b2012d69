import type { ComponentChildren } from "preact";
import * as words from "#words/table";
import type { Result, TableView } from "../../src/games/game.ts";
import type { GameUi } from "../games/game-ui.ts";
import { Heading } from "../ui/page.tsx";
import type { Company } from "../ui/players.tsx";
import { findPlayer } from "../ui/players.tsx";
import "./banner.css";

type TurnWords = Pick<GameUi, "activity">;

interface BannerProps extends Company {
  view: TableView;
  ui: TurnWords;
  children: ComponentChildren;
}

export function Banner({ view, ui, children, ...company }: BannerProps) {
  return (
    <Heading look={view.status === "waiting" ? "banner calling" : "banner"}>
      {children ? (
        <span class="banner-words">{children}</span>
      ) : (
        <span key={turnKey(view)} class="banner-turn">
          {describeTurn(view, company, ui)}
        </span>
      )}
    </Heading>
  );
}

/** It changes when the table starts to wait for something else. */
export function turnKey({ result, status, active }: TableView): string {
  return result || status === "paused" ? status : `${active} ${status === "waiting"}`;
}

/** What the table is waiting for. */
export function describeTurn(view: TableView, company: Company, ui: TurnWords): ComponentChildren {
  if (view.result) return describeWinners(view.result, company);
  if (view.status === "paused") return words.paused();
  const active = findPlayer(company.players, view.active);
  if (!active) return words.roundOver;
  if (active.id === company.you) return words.yourTurn();
  return view.status === "waiting" ? words.wakeUp(active) : words.turnOf({ name: active.name, activity: ui.activity });
}

export function describeWinners({ places }: Result, { you, players }: Company): ComponentChildren {
  if (places.length === 1) return words.finished;
  const winners = places.filter(({ place }) => place === 1);
  if (winners.length > 2) return words.tie({ count: winners.length });
  const [name, other] = winners.flatMap(({ member }) =>
    member === you ? [] : (findPlayer(players, member)?.name ?? ""),
  );
  if (winners.length === 1) return name === undefined ? words.youWin : words.wins({ name });
  return other === undefined ? words.youBothWin({ name }) : words.bothWin({ name, other });
}
