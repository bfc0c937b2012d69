import { clsx } from "clsx";
import * as words from "#words/race-advice";
import { LIMITS } from "../../../src/protocol/limits.ts";
import type { GameUi, OptionsProps } from "../../games/game-ui.ts";
import styles from "./advice.module.css";

interface AdviceProps extends Omit<OptionsProps, "onChange"> {
  ui: GameUi;
  crowded: boolean;
}

/** What a host should know before choosing. The recommendation stays once Race is chosen, so nothing moves. */
export default function Advice({ ui, options, players, race, crowded }: AdviceProps) {
  const devices = new Set(players.filter(({ bot }) => !bot).map(({ id, guestOf }) => guestOf ?? id)).size;
  return (
    <>
      {crowded && devices > 1 && (
        <p class={clsx(styles.root, race && styles.taken)}>
          <b>{words.recommended}</b> {describeShare(players.length, ui.toShare?.(options))}
        </p>
      )}
      {race && players.some(({ guestOf }) => guestOf) && <p class={styles.root}>{words.guestsShare}</p>}
    </>
  );
}

export function describeShare(people: number, { seats = LIMITS.seats as number, turns = Infinity } = {}): string {
  const idle = Math.round(people - turns);
  if (idle > 0 && turns < seats) return words.noTurn({ people, idle });
  if (people > seats) return words.noSeat({ people, idle: people - seats });
  return turns < Infinity ? words.fewTurns({ people, turns: Math.round(turns / people) }) : words.waiting({ people });
}
