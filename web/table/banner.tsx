import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { Heading } from "../ui/page.tsx";
import { Avatar, playsHere, type Viewpoint } from "../ui/players.tsx";
import { describeTurn, type TurnWords, turnKey } from "./turn.ts";
import styles from "./banner.module.css";

interface BannerProps {
  tone?: "yourTurn" | "urgent" | false;
  /** Smaller on a TV, to leave room for cards among the scores. */
  compact?: boolean;
  look?: string;
  children: ComponentChildren;
}

/** The heading of a game's screen. Its last child takes the width that the others leave. */
export function Banner({ tone, compact, look, children }: BannerProps) {
  return (
    <Heading
      look={clsx(
        styles.root,
        tone === "yourTurn" && styles.yourTurn,
        tone === "urgent" && styles.urgent,
        compact && styles.compact,
        look,
      )}
    >
      {children}
    </Heading>
  );
}

export function BannerWords({ children }: { children: ComponentChildren }) {
  return <span class={styles.words}>{children}</span>;
}

interface TurnBannerProps extends Viewpoint {
  view: GameView;
  ui: TurnWords;
  compact: boolean;
  /** What is on show while nobody can move. */
  interval: string | false | undefined;
  /** Words in place of whose turn it is. */
  children: ComponentChildren;
}

export function TurnBanner({ view, ui, compact, interval, children, ...viewpoint }: TurnBannerProps) {
  const { players, toCover } = viewpoint;
  const awaited = toCover?.id ?? view.active;
  // Avatars tell those who cannot read whose turn it is, or who has won.
  const concerned = players.filter(
    ({ id }) => view.result?.places.some(({ member, place }) => member === id && place === 1) ?? id === awaited,
  );
  return (
    <Banner
      tone={view.status === "waiting" ? "urgent" : !interval && playsHere(viewpoint, view.active) && "yourTurn"}
      compact={compact}
    >
      {players.length > 1 &&
        concerned.slice(0, 3).map((player) => <Avatar key={player.id} player={player} look={styles.mark} />)}
      {children ? (
        <BannerWords>{children}</BannerWords>
      ) : (
        <span key={turnKey(view, viewpoint)} class={styles.turn}>
          {interval || describeTurn(view, viewpoint, ui)}
        </span>
      )}
    </Banner>
  );
}
