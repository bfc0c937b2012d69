import { clsx } from "clsx";
import { useId } from "preact/hooks";
import * as words from "#words/matchstix-coach";
import { itemAt } from "../../../../src/games/item-at.ts";
import { cardsFed, holderOf } from "../../../../src/games/matchstix/coach/judge.ts";
import type { Moment } from "../../../../src/games/matchstix/coach/moments.ts";
import type { Card } from "../../../../src/games/matchstix/figures.ts";
import { ownCards } from "../../../../src/games/matchstix/planner.ts";
import { Button } from "../../../ui/buttons.tsx";
import { findPlayer, type Player } from "../../../ui/players.tsx";
import type { ReviewProps } from "../../game-ui.ts";
import { CardFace, MovePicture } from "../drawings.tsx";
import { CAUSES, describeWhen } from "./causes.ts";
import styles from "./moment.module.css";

interface MomentCardProps extends Pick<ReviewProps, "onShow"> {
  moment: Moment;
  players: Player[];
  onRetry(): void;
}

/** The move that was made, the cards that were held, and what was there. It does not give the better move away. */
export function MomentCard({ moment, players, onRetry, onShow }: MomentCardProps) {
  const { kind, seen, move, step } = moment;
  const { text, hand, ringed } = explain(moment, players);
  const about = useId();
  return (
    <li class={styles.root}>
      <MovePicture sticks={seen.view.sticks} move={move} label={words.moveMade} look={styles.move} />
      <div id={about}>
        <p class="eyebrow">{describeWhen(moment)}</p>
        <h4>{CAUSES[kind]}</h4>
        <p>{text}</p>
      </div>
      <div class={styles.hand}>
        {hand.map((card) => (
          <CardFace key={card} card={card} look={clsx(styles.card, ringed.includes(card) && styles.ringed)} />
        ))}
      </div>
      <div class={styles.actions}>
        <button type="button" class={clsx("button small", styles.retry)} aria-describedby={about} onClick={onRetry}>
          {words.tryAgain}
        </button>
        {onShow && (
          <Button look="text-button" onClick={() => onShow(step)}>
            {words.inReplay}
          </Button>
        )}
      </div>
    </li>
  );
}

interface Explanation {
  text: string;
  /** The hand that it is about, and the cards in it that the move put down or left in reach. */
  hand: Card[];
  ringed: Card[];
}

function explain({ kind, run, bestRun: best, seen, made }: Moment, players: Player[]): Explanation {
  const own = { hand: ownCards(seen), ringed: [made] };
  if (kind === "missed") return { ...own, text: words.missedMatch({ best }) };
  if (kind === "set-up") return { ...own, text: words.setUpLess({ run, best }) };
  if (kind !== "fed") return { ...own, text: words.shorterRun({ run, best }) };

  const ringed = cardsFed(seen, made);
  const { member, cards: hand = [] } = holderOf(seen, itemAt(ringed, 0));
  const name = findPlayer(players, member)?.name ?? "";
  const isGift = seen.view.version === "standard" && hand.includes(made);
  return { hand, ringed, text: isGift ? words.gaveCard({ name }) : words.leftRun({ name, count: ringed.length }) };
}
