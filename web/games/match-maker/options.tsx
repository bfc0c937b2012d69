import { useRef } from "preact/hooks";
import * as words from "#words/match-maker";
import { BOARDS, LEVELS } from "../../../src/games/match-maker/board.ts";
import type { Options as Choices, MatchMaker } from "../../../src/games/match-maker/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";

const LEVEL_NAMES = { tiny: words.tiny, easy: words.easy, medium: words.medium, hard: words.hard };
const CLOCKS = ["normal", "double", "off"] as const;

export function startingOptions(remembered: unknown, alone: boolean): Choices {
  const { level, clock }: Record<string, unknown> = Object(remembered);
  return {
    level: LEVELS.find((known) => known === level) ?? "easy",
    clock: alone ? "off" : (CLOCKS.find((known) => known === clock) ?? "normal"),
  };
}

/** A curve through simulated games of people who see most flips and forget them in time: 11 turns for 10 pairs. */
export function toShare({ level }: Choices) {
  return { turns: (BOARDS[level].columns * BOARDS[level].rows) ** 1.3 / 4.45 };
}

export function Options({ options, onChange, players, ownBoards, deckPairs = Infinity }: OptionsProps<MatchMaker>) {
  // Tiny turns the clock off, for small children. Any other level has the clock that the host chose.
  const chosenClock = useRef<Choices["clock"]>(undefined);
  if (options.level !== "tiny" || options.clock !== "off") chosenClock.current = options.clock;
  const clockAt = (level: Choices["level"]) =>
    level === "tiny" ? "off" : (chosenClock.current ?? (players.length > 1 ? "normal" : "off"));
  const { secondsToFlip } = BOARDS[options.level];
  return (
    <>
      <Choice
        legend={words.level}
        value={options.level}
        onChange={(level) => onChange({ level, clock: clockAt(level) })}
        choices={LEVELS.map((level) => {
          const { columns, rows } = BOARDS[level];
          const pairs = (columns * rows) / 2;
          return {
            value: level,
            label: LEVEL_NAMES[level],
            // A smaller deck is dealt whole, on a grid of its own.
            hint: pairs > deckPairs ? "" : words.levelHint({ pairs, columns, rows }),
          };
        })}
      />
      {!ownBoards && (
        <Choice<(typeof CLOCKS)[number]>
          legend={words.clock}
          value={options.clock ?? "normal"}
          onChange={(clock) => {
            chosenClock.current = clock;
            onChange({ ...options, clock });
          }}
          choices={[
            { value: "normal", label: words.normal, hint: words.clockHint({ seconds: secondsToFlip }) },
            { value: "double", label: words.double, hint: words.clockHint({ seconds: secondsToFlip * 2 }) },
            { value: "off", label: words.noClock, hint: words.noClockHint },
          ]}
        />
      )}
    </>
  );
}
