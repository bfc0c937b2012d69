import type { ComponentChildren } from "preact";
import type { TableView } from "../../../src/games/game.ts";
import { Heading } from "../../components/heading.tsx";
import type { Company } from "../../games/game-ui.ts";
import { describeTurn } from "./turn-words.ts";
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
