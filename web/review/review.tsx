import { useMemo } from "preact/hooks";
import type { FinishedGame } from "../../src/protocol/server-messages.ts";
import { useLoaded } from "../components/use-loaded.ts";
import type { Player, ReviewProps } from "../games/game-ui.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import { findPlayer, toPlayers } from "../players.ts";
import type { Replay } from "../replay/link.ts";
import "./review.css";

const loadNoReview = async () => ({ default: () => null });

interface GameReviewProps extends Pick<ReviewProps, "onShow"> {
  replay: Replay;
  /** The room that it was played in, so that everyone keeps their colour. */
  members?: Player[];
  brief?: boolean;
}

/** What a game has to say about how it was played, if it has a review. */
export function GameReview({ replay, members = [], brief = false, onShow }: GameReviewProps) {
  const { finished, steps } = replay;
  const Review = useLoaded(GAME_ENTRIES[finished.game].review ?? loadNoReview);
  // It goes over the whole game, so it is drawn once, however often the screen around it changes.
  const content = useMemo(
    () => Review && <Review steps={steps} players={playersOf(finished, members)} brief={brief} onShow={onShow} />,
    [Review, replay],
  );
  return <div class={brief ? "review brief" : "review"}>{content}</div>;
}

export function playersOf({ players }: FinishedGame, members: Player[] = []): Player[] {
  return toPlayers(players.map((player) => ({ ...player, present: true, out: false }))).map((player) => ({
    ...player,
    colour: findPlayer(members, player.id)?.colour ?? player.colour,
  }));
}
