import { BOARDS, LEVELS, type Level } from "../../../src/games/match-maker/board.ts";
import type { Options as Choices, MatchMaker } from "../../../src/games/match-maker/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";

const LEVEL_NAMES: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };
const CLOCKS = ["normal", "double", "off"] as const;

export function startingOptions(remembered: unknown, alone: boolean): Choices {
  const { level, clock }: Record<string, unknown> = Object(remembered);
  return {
    level: LEVELS.find((known) => known === level) ?? "easy",
    clock: alone ? "off" : (CLOCKS.find((known) => known === clock) ?? "normal"),
  };
}

export function Options({ options, onChange }: OptionsProps<MatchMaker>) {
  const { secondsToFlip } = BOARDS[options.level];
  return (
    <>
      <Choice
        legend="Level"
        value={options.level}
        onChange={(level) => onChange({ ...options, level })}
        choices={LEVELS.map((level) => {
          const { columns, rows } = BOARDS[level];
          return {
            value: level,
            label: LEVEL_NAMES[level],
            hint: `${(columns * rows) / 2} pairs to find, on a ${columns} × ${rows} board.`,
          };
        })}
      />
      <Choice<(typeof CLOCKS)[number]>
        legend="Clock"
        value={options.clock ?? "normal"}
        onChange={(clock) => onChange({ ...options, clock })}
        choices={[
          { value: "normal", label: "Normal", hint: `${secondsToFlip} seconds for each flip.` },
          { value: "double", label: "Double", hint: `${secondsToFlip * 2} seconds for each flip.` },
          { value: "off", label: "No clock", hint: "Take as long as you like." },
        ]}
      />
    </>
  );
}
