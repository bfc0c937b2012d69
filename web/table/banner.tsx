import type { ComponentChildren } from "preact";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { Heading } from "../ui/page.tsx";
import type { Company } from "../ui/players.tsx";
import { describeTurn, type TurnWords, turnKey } from "./turn.ts";
import "./banner.css";

interface BannerProps extends Company {
  view: GameView;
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
