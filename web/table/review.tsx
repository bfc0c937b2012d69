import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import * as words from "#words/review";
import { NO_NAME } from "../../src/protocol/members.ts";
import type { FinishedGame, GameView } from "../../src/protocol/server-messages.ts";
import type { ReviewProps } from "../games/game-ui.ts";
import { REVIEWS } from "../games/reviews.ts";
import { encodeReplay, type Replay } from "../links/replay.ts";
import { useInviteOrigin } from "../session/invites.ts";
import type { Visit } from "../session/visit.ts";
import { Dialog } from "../ui/dialog.tsx";
import type { Player } from "../ui/players.tsx";
import { toPlayers } from "../ui/players.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import type { RoomUi } from "./modes/mode.ts";
import styles from "./review.module.css";

interface GameReviewProps extends Pick<ReviewProps, "you" | "onShow"> {
  replay: Replay;
  brief?: boolean;
}

/** What a game has to say about how it was played, if it has a review. */
export function GameReview({ replay, you, brief = false, onShow }: GameReviewProps) {
  const { finished, steps } = replay;
  const Review = useLoaded(REVIEWS[finished.game]);
  // A review goes over the whole game, so it is drawn once, however often the screen around it changes.
  const content = useMemo(
    () => Review && <Review steps={steps} players={playersOf(finished)} you={you} brief={brief} onShow={onShow} />,
    [Review, replay],
  );
  return <div class={styles.root}>{content}</div>;
}

/** What the game's mode has to say of the whole room, if anything. */
export function ReviewOfRoom({ ui, view, brief = false }: { ui: RoomUi; view: GameView; brief?: boolean }) {
  const Summary = useLoaded(ui.summaryOf?.(view));
  return Summary ? <Summary view={view} brief={brief} /> : null;
}

export function playersOf({ players }: FinishedGame): Player[] {
  return toPlayers(
    players.map((player) => ({
      ...player,
      present: true,
      out: false,
      ...(player.name === NO_NAME && { removed: true }),
    })),
  );
}

/** A dialog with room for a review's two columns. */
export function ReviewDialog({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  return (
    <Dialog title={words.howItWent} look={styles.dialog} onClose={onClose}>
      {children}
    </Dialog>
  );
}

interface ReplayActionsProps {
  finished: FinishedGame;
  /** This is the replay's own page. */
  watching?: boolean;
  place?: Visit["place"];
}

export function ReplayActions({ finished, watching = false, place }: ReplayActionsProps) {
  const path = useMemo(() => `/replay#${encodeReplay(finished)}`, [finished]);
  return (
    <div class={clsx("row", styles.replayActions)}>
      <ShareButton
        label={words.shareReplay}
        look={clsx("button small", styles.shareReplay)}
        content={{ url: useInviteOrigin(place) + path }}
      />
      {!watching && (
        // The replay opens in a tab of its own, so that watching it is not leaving the room.
        <a class="button small" href={path} target="_blank" rel="noopener">
          {words.watchReplay}
        </a>
      )}
    </div>
  );
}
