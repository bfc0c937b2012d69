import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/matchstix-review";
import { itemAt } from "../../../src/games/item-at.ts";
import { movesMatching } from "../../../src/games/matchstix/moves.ts";
import type { MissedMatch } from "../../../src/games/matchstix/review.ts";
import { Button } from "../../ui/buttons.tsx";
import type { Player } from "../../ui/players.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import type { ReviewProps } from "../game-ui.ts";
import { CardFace, MovePicture } from "./drawings.tsx";
import styles from "./review-missed.module.css";

const SHOWN_AT_FIRST = 3;
const SHOWN_AT_A_TIME = 24;

interface Row {
  player: Player;
  missed: MissedMatch[];
}

interface Labelling extends Pick<ReviewProps, "onShow"> {
  inRounds: boolean;
}

/** For each player, a picture of each match that was there and was not made. */
export function MissedMatches({ rows, ...labelling }: Labelling & { rows: Row[] }) {
  const missers = rows.filter(({ missed }) => missed.length > 0);
  if (missers.length === 0) return null;
  return (
    <section class="stack">
      <h3>{words.onesThatGotAway}</h3>
      <p class={clsx("quiet", styles.key)}>{words.howToReadThem}</p>
      {missers.map((row) => (
        <PlayersMisses key={row.player.id} {...row} {...labelling} />
      ))}
    </section>
  );
}

function PlayersMisses({ player, missed, inRounds, onShow }: Row & Labelling) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <div class={styles.root}>
      <div class={styles.player}>
        <Avatar player={player} />
        <Name look="name">{player.name}</Name>
        {missed.length > SHOWN_AT_FIRST && (
          <Button
            look="text-button"
            onClick={() => setShown(shown < missed.length ? shown + SHOWN_AT_A_TIME : SHOWN_AT_FIRST)}
          >
            {shown < missed.length ? words.more({ count: missed.length - shown }) : words.fewer}
          </Button>
        )}
      </div>
      <ul class="plain-list">
        {missed.slice(0, shown).map(({ step, round, move, sticks, card }) => {
          const content = (
            <>
              <MovePicture
                sticks={sticks}
                move={itemAt(movesMatching(sticks, [card]), 0)}
                label={words.missedMove}
                look={styles.move}
              />
              <CardFace card={card} look={styles.card} />
              {inRounds ? words.roundAndMove({ round, move }) : words.move({ move })}
            </>
          );
          return (
            <li key={step}>
              {onShow ? (
                <Button look={styles.match} onClick={() => onShow(step)}>
                  {content}
                </Button>
              ) : (
                <div class={styles.match}>{content}</div>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
