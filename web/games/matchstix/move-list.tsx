import { useRef } from "preact/hooks";
import * as words from "#words/matchstix";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { placesFor, type StickMove } from "../../../src/games/matchstix/moves.ts";
import type { Stick } from "../../../src/games/matchstix/sticks.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { CardFace, MovePicture } from "./drawings.tsx";
import { describeCard, moveParts, stickParts } from "./figure-words.ts";
import "./move-list.css";

interface MoveListProps {
  sticks: Stick[];
  hand: Card[];
  canMove: boolean;
  /** `sure` is false for a finger, which may have slipped. */
  onChoose(move: StickMove, sure: boolean): void;
  onClose(): void;
}

/** Every legal move, stick by stick, for those who would rather choose than point. */
export function MoveList({ sticks, hand, canMove, onChoose, onClose }: MoveListProps) {
  const byFinger = useRef(false);
  const movable = sticks
    .map((from) => ({ from, places: placesFor(sticks, from) }))
    .filter(({ places }) => places.length);
  return (
    <div class="stix-moves">
      <Dialog partOfTurn title={canMove ? words.chooseMove : words.movesFromHere} onClose={onClose}>
        <ul class="plain-list stix-moves-hand" aria-label={words.cardsToMatch}>
          {hand.map((card) => (
            <li key={card}>
              <CardFace card={card} label={describeCard(card)} />
            </li>
          ))}
        </ul>
        {movable.map(({ from, places }) => (
          <div key={String(from)}>
            <h3>{words.stick(stickParts(from, sticks))}</h3>
            <ul class="plain-list">
              {places.map((to) => (
                <li key={String(to)}>
                  <button
                    type="button"
                    aria-label={words.move(moveParts({ from, to }, sticks))}
                    aria-disabled={!canMove}
                    onPointerDown={({ pointerType }) => {
                      byFinger.current = pointerType !== "mouse";
                    }}
                    onClick={({ detail }) => onChoose({ from, to }, detail === 0 || !byFinger.current)}
                  >
                    <MovePicture sticks={sticks} move={{ from, to }} />
                  </button>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </Dialog>
    </div>
  );
}

export function ListButton({ onClick }: { onClick(): void }) {
  return (
    <button
      type="button"
      class="icon-button stix-corner stix-list-button"
      aria-label={words.listMoves}
      title={words.listMoves}
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 4h5v5H4zM15 4h5v5h-5zM4 15h5v5H4zM15 15h5v5h-5z" />
      </svg>
    </button>
  );
}
