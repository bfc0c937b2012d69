import {
  type Options as Choices,
  CLOCKS,
  type Clock,
  type Matchstix,
  ROUNDS,
  SEATS,
  VERSIONS,
  type Version,
} from "../../../src/games/matchstix/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";
import { VERSION_NAMES } from "./words.ts";
import "./options.css";

const VERSION_HINTS: Record<Version, string> = {
  standard: "One move each. Be the first to empty your hand.",
  plus: "Keep moving while you match. Collect the most cards.",
  solitary: "The host plays through the pack alone, with as few misses as possible.",
};
const ROUND_COUNTS = Array.from({ length: ROUNDS.most }, (_, index) => index + 1);

/** Who is youngest is never remembered, since an id means someone else in another room. */
export function startingOptions(remembered: unknown, alone: boolean): Choices {
  const { version, open, rounds, clock }: Record<string, unknown> = Object(remembered);
  return {
    version: alone ? "solitary" : (VERSIONS.find((known) => known === version) ?? "standard"),
    open: open === true,
    rounds: ROUND_COUNTS.find((known) => known === rounds) ?? ROUNDS.usual,
    clock: CLOCKS.find((known) => known === clock) ?? 0,
  };
}

export function Options({ options, onChange, players }: OptionsProps<Matchstix>) {
  const { version, open = false, rounds = ROUNDS.usual, clock = 0, youngest } = options;
  const hintFor = (choice: Version) => {
    if (choice === "solitary") return VERSION_HINTS.solitary;
    if (players.length < SEATS.least) return "This needs two players. Add a bot, or play Solitary.";
    return `${VERSION_HINTS[choice]}${players.length > SEATS.most ? " Six play, and the rest are next in line." : ""}`;
  };
  return (
    <>
      <Choice
        legend="Version"
        value={version}
        onChange={(version) => onChange({ ...options, version })}
        choices={VERSIONS.map((value) => ({ value, label: VERSION_NAMES[value], hint: hintFor(value) }))}
      />
      {version !== "solitary" && (
        <>
          <Choice
            legend="Hands"
            value={open}
            onChange={(open) => onChange({ ...options, open })}
            choices={[
              { value: false, label: "Hidden", hint: "Only you see your cards." },
              { value: true, label: "Open", hint: "Every hand lies face up, so you can block the others." },
            ]}
          />
          <div class="stix-selects">
            <label>
              <span class="eyebrow">Rounds</span>
              <select
                class="field"
                value={rounds}
                onChange={({ currentTarget }) => onChange({ ...options, rounds: Number(currentTarget.value) })}
              >
                {ROUND_COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
            </label>
            <label>
              <span class="eyebrow">Youngest starts</span>
              <select
                class="field"
                value={players.some(({ id }) => id === youngest) ? youngest : ""}
                onChange={({ currentTarget }) => onChange({ ...options, youngest: currentTarget.value || undefined })}
              >
                <option value="">By chance</option>
                {players.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          </div>
        </>
      )}
      <Choice<Clock>
        legend="Clock"
        value={clock}
        onChange={(clock) => onChange({ ...options, clock })}
        choices={CLOCKS.map((value) =>
          value === 0
            ? { value, label: "None", hint: "Take as long as you like." }
            : { value, label: `${value} s`, hint: `After ${value} seconds, a random move is made for you.` },
        )}
      />
    </>
  );
}
