import * as words from "#words/matchstix";
import {
  type Options as Choices,
  CLOCKS,
  type Clock,
  type Matchstix,
  RACE_CARDS,
  ROUNDS,
  SEATS,
  USUAL_RACE_CARDS,
  VERSIONS,
  type Version,
} from "../../../src/games/matchstix/types.ts";
import { number } from "../../../src/words/grammar.ts";
import { Choice } from "../../ui/choice.tsx";
import type { GameChoices, OptionsProps } from "../game-ui.ts";
import { VERSION_NAMES } from "./commentary.ts";
import { minutesFor } from "./duration.ts";
import { Fan } from "./fan.tsx";
import styles from "./options.module.css";

const VERSION_HINTS = { standard: words.standardHint, plus: words.plusHint, solitary: words.solitaryOneHint };
/** The printed rules have three, which take half an hour. */
const FIRST_ROUNDS = 1;
const ROUND_COUNTS = Array.from({ length: ROUNDS.most }, (_, index) => index + 1);

export default {
  MainChoice,
  MoreChoices,
  startingOptions,
  toShare: ({ version }) => ({ seats: version === "solitary" ? 1 : SEATS.most }),
} satisfies GameChoices<Matchstix>;

/** Who is youngest is never remembered, since an id means someone else in another room. */
export function startingOptions(remembered: unknown, alone: boolean): Choices {
  const { version, open, rounds, clock, cards }: Record<string, unknown> = Object(remembered);
  return {
    version: alone ? "solitary" : (VERSIONS.find((known) => known === version) ?? "standard"),
    open: open === true,
    rounds: ROUND_COUNTS.find((known) => known === rounds) ?? FIRST_ROUNDS,
    clock: CLOCKS.find((known) => known === clock) ?? 0,
    cards: RACE_CARDS.find((known) => known === cards),
  };
}

function MainChoice(props: OptionsProps<Matchstix>) {
  return props.ownBoards ? <RaceLength {...props} /> : <VersionChoice {...props} />;
}

function RaceLength({ options, onChange }: OptionsProps<Matchstix>) {
  return (
    <Choice
      legend={words.raceLength}
      tiles="above"
      value={options.cards ?? USUAL_RACE_CARDS}
      onChange={(cards) => onChange({ ...options, cards })}
      choices={RACE_CARDS.map((count, place) => ({
        value: count,
        label: words.cards({ count }),
        hint: words.raceHint({ count }),
        picture: <Fan cards={place + 1} />,
      }))}
    />
  );
}

const VERSION_PICTURES = { standard: <Fan cards={3} />, plus: <Fan cards={3} sign="+" />, solitary: <Fan cards={1} /> };

function VersionChoice({ options, onChange, players }: OptionsProps<Matchstix>) {
  const hintFor = (choice: Version) => {
    if (players.length < SEATS.least) return choice === "solitary" ? words.solitaryAloneHint : words.needsTwo;
    const hint = VERSION_HINTS[choice];
    return players.length > SEATS.most && choice !== "solitary" ? `${hint} ${words.sixPlay}` : hint;
  };
  return (
    <Choice
      legend={words.version}
      tiles="above"
      value={options.version}
      onChange={(version) => onChange({ ...options, version })}
      choices={VERSIONS.map((value) => ({
        value,
        label: VERSION_NAMES[value],
        hint: hintFor(value),
        picture: VERSION_PICTURES[value],
      }))}
    />
  );
}

function MoreChoices({ options, onChange, players, ownBoards }: OptionsProps<Matchstix>) {
  if (ownBoards) return null;
  const { version, open = false, rounds = ROUNDS.usual, clock = 0, youngest } = options;
  const starter = players.find(({ id }) => id === youngest);
  return (
    <>
      {version !== "solitary" && (
        <>
          <Choice
            legend={words.hands}
            value={open}
            onChange={(open) => onChange({ ...options, open })}
            choices={[
              { value: false, label: words.hidden, hint: words.hiddenHint },
              { value: true, label: words.open, hint: words.openHint },
            ]}
          />
          <div class={styles.selects}>
            <label>
              <span class="eyebrow">{words.rounds}</span>
              <select
                class="field"
                value={rounds}
                onChange={({ currentTarget }) => onChange({ ...options, rounds: Number(currentTarget.value) })}
              >
                {ROUND_COUNTS.map((count) => (
                  <option key={count} value={count}>
                    {number(count)}
                  </option>
                ))}
              </select>
            </label>
            <label>
              <span class="eyebrow">{words.youngestStarts}</span>
              <select
                class="field"
                value={starter?.id ?? ""}
                onChange={({ currentTarget }) => onChange({ ...options, youngest: currentTarget.value || undefined })}
              >
                <option value="">{words.byChance}</option>
                {players.map(({ id, name }) => (
                  <option key={id} value={id} translate={false}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <p class="quiet" aria-live="polite">
              {words.roundsTake({ rounds, minutes: minutesFor(version, rounds, players) })}
              {starter && !starter.present && ` ${words.youngestIsAway(starter)}`}
            </p>
          </div>
        </>
      )}
      <Choice<Clock>
        legend={words.clock}
        value={clock}
        onChange={(clock) => onChange({ ...options, clock })}
        choices={CLOCKS.map((value) =>
          value === 0
            ? { value, label: words.noClock, hint: words.noClockHint }
            : { value, label: words.seconds({ seconds: value }), hint: words.clockHint({ seconds: value }) },
        )}
      />
    </>
  );
}
