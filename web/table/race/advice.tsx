import * as words from "#words/race-advice";
import { LIMITS } from "../../../src/protocol/limits.ts";
import type { GameUi, OptionsProps } from "../../games/game-ui.ts";
import "./advice.css";

interface AdviceProps extends Omit<OptionsProps, "onChange"> {
  ui: GameUi;
}

/** For the host of a crowd: how little each would play in turns. It stays once Race is chosen, so nothing moves. */
export default function Advice({ ui, options, players, race }: AdviceProps) {
  return (
    <p class={race ? "race-advice taken" : "race-advice"}>
      <b>{words.recommended}</b> {describeShare(players.length, ui.toShare?.(options))}
    </p>
  );
}

export function describeShare(people: number, { seats = LIMITS.seats as number, turns = Infinity } = {}): string {
  const idle = Math.round(people - turns);
  if (idle > 0 && turns < seats) return words.noTurn({ people, idle });
  if (people > seats) return words.noSeat({ people, idle: people - seats });
  return turns < Infinity ? words.fewTurns({ people, turns: Math.round(turns / people) }) : words.waiting({ people });
}
