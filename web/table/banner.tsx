import type { ComponentChildren } from "preact";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { Heading } from "../ui/page.tsx";
import { Avatar, type Viewpoint } from "../ui/players.tsx";
import { describeTurn, type TurnWords, turnKey } from "./turn.ts";
import "./banner.css";

interface BannerProps extends Viewpoint {
  view: GameView;
  ui: TurnWords;
  children: ComponentChildren;
}

export function Banner({ view, ui, children, ...viewpoint }: BannerProps) {
  const { players } = viewpoint;
  // For those who cannot read: whose turn it is, or who has won.
  const concerned = players.filter(
    ({ id }) => view.result?.places.some(({ member, place }) => member === id && place === 1) ?? id === view.active,
  );
  return (
    <Heading look={view.status === "waiting" ? "banner calling" : "banner"}>
      {players.length > 1 && concerned.slice(0, 3).map((player) => <Avatar key={player.id} player={player} />)}
      {children ? (
        <span class="banner-words">{children}</span>
      ) : (
        <span key={turnKey(view)} class="banner-turn">
          {describeTurn(view, viewpoint, ui)}
        </span>
      )}
    </Heading>
  );
}
