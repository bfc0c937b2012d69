// The hands on show: under or beside the figure, enlarged on a phone, and among a TV's scores.

import { clsx } from "clsx";
import * as words from "#words/matchstix";
import type { Hand, View } from "../../../src/games/matchstix/types.ts";
import { IconButton, Outline } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useIsBigScreen } from "../../ui/hooks.ts";
import type { Player, Viewpoint } from "../../ui/players.tsx";
import { Avatar, findPlayer, Name } from "../../ui/players.tsx";
import { type Counts, type HandsLayout, layOutTvHands } from "./hands-layout.ts";
import { type CardMarks, Cards, type Turning } from "./turning.tsx";
import styles from "./hands.module.css";

interface HandsProps extends Viewpoint {
  view: Pick<View, "hands">;
  marks?: CardMarks | undefined;
  /** Whose hand lies nearest. */
  seat: Viewpoint["you"];
  /** `null` on a TV. */
  turning: Turning | null;
}

export function countsOnShow(view: HandsProps["view"], seat: Viewpoint["you"], dealt: number): Counts {
  const { yours, others } = handsOnShow(view, seat);
  return { dealt, yours: yours?.count ?? null, others: others.map(({ count }) => count) };
}

function handsOnShow(
  { hands }: HandsProps["view"],
  seat: Viewpoint["you"],
): { yours: Hand | undefined; others: Hand[] } {
  return {
    yours: hands.find(({ member }) => member === seat),
    others: hands.filter(({ member, cards }) => cards && member !== seat),
  };
}

interface LaidOutProps extends HandsProps {
  active: string | null;
  layout: HandsLayout;
  onEnlarge(): void;
}

/** Every hand that this screen may see. Yours is last, nearest your thumb. */
export function Hands({ view, active, layout, seat, turning, onEnlarge, ...viewpoint }: LaidOutProps) {
  const { yours, others } = handsOnShow(view, seat);
  const shown = yours ? [...others, yours] : others;
  if (shown.length === 0) return null;

  const several = shown.length > 1;
  const sizes = { width: `${layout.width}px`, "--columns": layout.columns, "--label": `${layout.label}px` };
  return (
    <div class={clsx(styles.root, several && styles.several)} style={sizes}>
      {shown.map((hand) => {
        const card = hand === yours ? layout.yourCard : layout.card;
        // A tap on the others' cards enlarges them. Keys have a button for that.
        const isSmall = (several && hand !== yours) || card < SMALLEST_TO_TAP;
        return (
          <div
            key={hand.member}
            class={clsx(styles.hand, hand === yours && styles.yours, hand.member === active && styles.active)}
            style={{ "--card": `${card}px` }}
            {...(isSmall && turning && { onClick: onEnlarge })}
          >
            <HandOf hand={hand} named={layout.label > 0} turning={isSmall ? null : turning} {...viewpoint} />
          </div>
        );
      })}
    </div>
  );
}

/** The smallest card that can be tapped, in pixels, with the space around it. */
const SMALLEST_TO_TAP = 28;

interface HandOfProps extends Viewpoint {
  hand: Hand;
  marks?: CardMarks | undefined;
  named: boolean;
  turning: Turning | null;
}

function HandOf({ hand: { member, cards = [] }, marks, named, turning, you, players }: HandOfProps) {
  const player = findPlayer(players, member);
  const label = member === you ? words.yourHand : words.theirHand({ name: player?.name ?? "" });
  return (
    <>
      {player && named && (
        <p class={styles.owner} aria-hidden="true">
          <Avatar player={player} look={styles.mark} />
          {member === you ? <bdi class="name">{label}</bdi> : <Name look="name">{player.name}</Name>}
        </p>
      )}
      <Cards look={styles.cards} cardLook={styles.card} cards={cards} marks={marks} label={label} turning={turning} />
    </>
  );
}

export function EnlargeButton({ onClick }: { onClick(): void }) {
  const magnifier = <Outline path="M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15.5 15.5L21 21M7.5 10h5M10 7.5v5" />;
  return <IconButton icon={magnifier} label={words.enlargeHands} onClick={onClick} />;
}

export function EnlargedHands({ view, seat, turning, onClose, ...viewpoint }: HandsProps & { onClose(): void }) {
  const { yours, others } = handsOnShow(view, seat);
  return (
    <Dialog look={styles.enlarged} title={words.hands} onClose={onClose}>
      {(yours?.cards ? [...others, yours] : others).map((hand) => (
        <div key={hand.member}>
          <HandOf hand={hand} named turning={turning} {...viewpoint} />
        </div>
      ))}
    </Dialog>
  );
}

/** A seat's cards in its line of a TV's scores, face down unless the game is open. */
export function HandOnTv({ view: { hands }, player }: { view: View; player: Player }) {
  const hand = hands.find(({ member }) => member === player.id);
  const isBig = useIsBigScreen();
  if (!hand || !isBig) return null;
  // Backs have no shape to compare, so a hand of them stays in one row, and the others do not shrink as it grows.
  const { place, card, perRow } = layOutTvHands(hands.map(({ cards }) => cards?.length ?? 1));
  return (
    <div
      class={clsx(
        styles.tvHand,
        place === "under" ? styles.under : styles.beside,
        hands.length === 1 && styles.alone,
        !hand.cards && styles.faceDown,
      )}
      style={{ "--card": `${card}rem`, "--per-row": String(perRow) }}
    >
      {hand.cards ? (
        <Cards
          look={styles.cards}
          cardLook={styles.card}
          cards={hand.cards}
          label={words.theirHand(player)}
          turning={null}
        />
      ) : (
        <div class={styles.backs}>
          {Array.from({ length: hand.count }, (_, index) => (
            <i key={index} />
          ))}
        </div>
      )}
    </div>
  );
}
