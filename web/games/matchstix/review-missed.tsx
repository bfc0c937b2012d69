import { useState } from "preact/hooks";
import * as words from "#words/matchstix-review";
import { itemAt } from "../../../src/games/item-at.ts";
import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { movesMatching, type StickMove } from "../../../src/games/matchstix/moves.ts";
import type { MissedMatch } from "../../../src/games/matchstix/review.ts";
import { boundsOf, type Stick, without } from "../../../src/games/matchstix/sticks.ts";
import { Button } from "../../ui/buttons.tsx";
import type { Player } from "../../ui/players.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import type { ReviewProps } from "../game-ui.ts";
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
      <h3>{words.onesThatGotAway}</h3>
      <p class="quiet missed-note">{words.howToReadThem}</p>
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
              <MovePicture sticks={sticks} move={itemAt(movesMatching(sticks, [card]), 0)} card={card} />
              {inRounds ? words.roundAndMove({ round, move }) : words.move({ move })}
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

/** The space left at each end of a stick, so that two in line read as two. */
const GAP = 0.13;

/** The figure, with the stick to move and the place for it, and in the corner the card that this makes. */
function MovePicture({ sticks, move, card }: { sticks: Stick[]; move: StickMove; card: Card }) {
  return (
    <svg class="move-picture" viewBox="0 0 100 100" role="img" aria-label={words.missedMove}>
      <svg width="100" height="72" viewBox={boxAround([...sticks, move.to])} aria-hidden="true">
        <path class="kept" d={lines(without(sticks, move.from))} />
        <path class="lifted" d={lines([move.from])} />
        <path class="place" d={lines([move.to])} />
      </svg>
      <rect x="34" y="70" width="32" height="28" rx="3" />
      <svg x="35" y="71" width="30" height="26" viewBox={boxAround(sticksOf(card))} aria-hidden="true">
        <path class="printed" d={lines(sticksOf(card))} />
      </svg>
    </svg>
  );
}

function lines(sticks: Stick[]): string {
  const line = ([x, y, direction]: Stick) =>
    `M${direction === "h" ? `${x + GAP} ${y}` : `${x} ${y + GAP}`}${direction}${1 - 2 * GAP}`;
  return sticks.map(line).join("");
}

/** Small figures are not blown up, so that sticks are much the same size in every picture. */
function boxAround(sticks: Stick[]): string {
  const { left, top, width, height } = boundsOf(sticks);
  const [across, down] = [Math.max(width, 2) + 0.8, Math.max(height, 2) + 0.8];
  return `${left + (width - across) / 2} ${top + (height - down) / 2} ${across} ${down}`;
}
