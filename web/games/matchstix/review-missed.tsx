import { useState } from "preact/hooks";
import { itemAt } from "../../../src/games/item-at.ts";
import { movesMatching } from "../../../src/games/matchstix/moves.ts";
import type { MissedMatch } from "../../../src/games/matchstix/review.ts";
import { Button } from "../../ui/buttons.tsx";
import type { Player } from "../../ui/players.tsx";
import { Avatar } from "../../ui/players.tsx";
import type { ReviewProps } from "../game-ui.ts";
import { MovePicture } from "./review-picture.tsx";
import "./review-missed.css";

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
      <h3>The ones that got away</h3>
      <p class="quiet missed-note">Moving the red stick to the dotted place would have matched the card.</p>
      {missers.map((row) => (
        <PlayersMisses key={row.player.id} {...row} {...labelling} />
      ))}
    </section>
  );
}

function PlayersMisses({ player, missed, inRounds, onShow }: Row & Labelling) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <div class="missed">
      <div class="missed-player">
        <Avatar player={player} />
        <bdi class="name">{player.name}</bdi>
        {missed.length > SHOWN_AT_FIRST && (
          <Button
            look="text-button"
            onClick={() => setShown(shown < missed.length ? shown + SHOWN_AT_A_TIME : SHOWN_AT_FIRST)}
          >
            {shown < missed.length ? `${missed.length - shown} more` : "Fewer"}
          </Button>
        )}
      </div>
      <ul class="plain-list">
        {missed.slice(0, shown).map(({ step, round, move, sticks, card }) => {
          const content = (
            <>
              <MovePicture sticks={sticks} move={itemAt(movesMatching(sticks, [card]), 0)} card={card} />
              {inRounds ? `Round ${round}, move ${move}` : `Move ${move}`}
            </>
          );
          return (
            <li key={step}>
              {onShow ? (
                <Button look="missed-match" onClick={() => onShow(step)}>
                  {content}
                </Button>
              ) : (
                <div class="missed-match">{content}</div>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
