import { clsx } from "clsx";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { placesFor, type StickMove } from "../../../src/games/matchstix/moves.ts";
import { type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { IconButton, Outline } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FigurePicture, MovePicture } from "./drawings.tsx";
import { moveParts, stickParts } from "./figure-words.ts";
import { Cards, type Turning } from "./turning.tsx";
import { useRoving } from "./use-roving.ts";
import styles from "./move-list.module.css";

interface MoveListProps {
  sticks: Stick[];
  hand: Card[];
  turning: Turning;
  canMove: boolean;
  /** `sure` is false for a finger, which may have slipped. */
  onChoose(move: StickMove, sure: boolean): void;
  onClose(): void;
}

/** Every legal move, first the stick and then its place, for those who would rather choose than point. */
export function MoveList({ sticks, hand, turning, canMove, onChoose, onClose }: MoveListProps) {
  const byFinger = useRef(false);
  const [choice, setChoice] = useState<{ stick: Stick } | null>(null);
  const movable = sticks.filter((stick) => placesFor(sticks, stick).length > 0);
  // Someone else may have moved the chosen stick since.
  const from = choice && (movable.find((stick) => sameStick(stick, choice.stick)) ?? movable[0]);
  const places = from ? placesFor(sticks, from) : [];
  const stickRow = useRoving(movable.map(String));
  const placeGrid = useRoving(places.map(String));
  // The focus stops short of the places, so that a second Enter on a stick, however late, plays none of them.
  const question = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => question.current?.focus(), [choice]);

  function goToPlaces(event: KeyboardEvent): void {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    placeGrid.focus();
  }

  return (
    <Dialog look={styles.root} partOfTurn title={canMove ? words.chooseMove : words.movesFromHere} onClose={onClose}>
      {hand.length > 0 && <Cards look={styles.hand} cards={hand} label={words.cardsToMatch} turning={turning} />}
      <div>
        <h3 class="eyebrow">{words.whichStick}</h3>
        <ul class={clsx("plain-list", styles.choices)} aria-label={words.whichStick} ref={stickRow.list}>
          {movable.map((stick) => (
            <li key={String(stick)}>
              <button
                type="button"
                aria-label={words.stick(stickParts(stick, sticks))}
                aria-pressed={stick === from}
                onClick={() => setChoice({ stick })}
                {...stickRow.propsOf(String(stick))}
              >
                <FigurePicture sticks={sticks} picked={stick} look={styles.figure} />
              </button>
            </li>
          ))}
        </ul>
      </div>
      {from && (
        <div>
          <h3 class="eyebrow" tabIndex={-1} ref={question} onKeyDown={goToPlaces}>
            {words.whichPlace}
          </h3>
          <ul class={clsx("plain-list", styles.choices)} aria-label={words.whichPlace} ref={placeGrid.list}>
            {places.map((to) => (
              <li key={String(to)}>
                <button
                  type="button"
                  aria-label={words.move(moveParts({ from, to }, sticks))}
                  aria-disabled={!canMove}
                  onPointerDown={({ pointerType }) => {
                    byFinger.current = pointerType !== "mouse";
                  }}
                  onClick={({ detail }) => canMove && onChoose({ from, to }, detail === 0 || !byFinger.current)}
                  {...placeGrid.propsOf(String(to))}
                >
                  <MovePicture sticks={sticks} move={{ from, to }} />
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}

export function ListButton({ onClick }: { onClick(): void }) {
  const squares = <Outline path="M4 4h5v5H4zM15 4h5v5h-5zM4 15h5v5H4zM15 15h5v5h-5z" />;
  return <IconButton icon={squares} label={words.listMoves} look={styles.listButton} onClick={onClick} />;
}
