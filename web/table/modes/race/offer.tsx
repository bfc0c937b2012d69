import { clsx } from "clsx";
import * as words from "#words/race-offer";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { GAME_ENTRIES } from "../../../games/list.ts";
import type { Player } from "../../../ui/players.tsx";
import type { ModeOffer, SetUp } from "../mode.ts";
import styles from "./offer.module.css";

/** With more people than this, the table says how little each would play in turns. */
const FEW = 6;
/** In simulated games with fewer turns each than this, a quarter of a large group or more win nothing. */
const FEWEST_TURNS = 3;

export const raceOffer: ModeOffer = {
  label: words.label,
  // A race has a board for each device, so it is no game for people who are all at the same one.
  suits: ({ visit: { room, members, alone } }) =>
    GAME_ENTRIES[room.game].playsAlone && !alone && !(hasGuests(members) && countDevices(members) === 1),
  hint: ({ visit }) => (hasGuests(visit.members) ? words.hintWithGuests : words.hint),
  Advice,
  isNeeded: ({ visit, game, choices, players }) =>
    countDevices(players) > 1 && leavesPeopleOut(players.length, game.toShare?.(choices.options, visit.room)),
  hasOwnBoards: true,
};

/** The recommendation stays once Race is chosen, so that nothing moves. */
function Advice({ visit, game, choices, players, isChosen }: SetUp & { isChosen: boolean }) {
  return (
    <>
      {players.length > FEW && countDevices(players) > 1 && (
        <p class={clsx(styles.root, isChosen && styles.taken)}>
          <b>{words.recommended}</b> {describeShare(players.length, game.toShare?.(choices.options, visit.room))}
        </p>
      )}
      {isChosen && hasGuests(players) && <p class={styles.root}>{words.guestsShare}</p>}
    </>
  );
}

function hasGuests(players: Player[]): boolean {
  return players.some(({ guestOf }) => guestOf);
}

function countDevices(players: Player[]): number {
  return new Set(players.flatMap(({ holder }) => holder ?? [])).size;
}

/** A game for one, such as Solitary, is chosen to be watched. A few people can put up with few turns, if each gets one. */
export function leavesPeopleOut(people: number, { seats = LIMITS.seats as number, turns = Infinity } = {}): boolean {
  return seats > 1 && (people > seats || turns < people * (people > FEW ? FEWEST_TURNS : 1));
}

export function describeShare(people: number, { seats = LIMITS.seats as number, turns = Infinity } = {}): string {
  const idle = Math.round(people - turns);
  if (idle > 0 && turns < seats) return words.noTurn({ people, idle });
  if (people > seats) return words.noSeat({ people, idle: people - seats });
  return turns < Infinity ? words.fewTurns({ people, turns: Math.round(turns / people) }) : words.waiting({ people });
}
