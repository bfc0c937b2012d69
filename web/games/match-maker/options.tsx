import levels from "#words/levels";
import * as words from "#words/match-maker-options";
import {
  BOARDS,
  LEVELS,
  type Level,
  levelFor,
  pairsAt,
  pairsFaceUp,
  secondsFor,
} from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/index.ts";
import type { Options as Choices } from "../../../src/games/match-maker/types.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { number } from "../../../src/words/grammar.ts";
import { deviceStore } from "../../device/storage.ts";
import { Choice } from "../../ui/choice.tsx";
import type { GameChoices, OptionsProps } from "../game-ui.ts";
import styles from "./options.module.css";

type Props = OptionsProps<MatchMaker>;

const CLOCKS = ["normal", "double", "off"] as const;
/** More pairs than this would outlast a race. */
const MOST_AT_ONE_GO = 60;
/** With more pairs of drawings, the cards are too small to make out on a phone. */
const MOST_DRAWINGS_FACE_DOWN = 12;

export default {
  MainChoice,
  MoreChoices,
  startingOptions,
  forDeck,
  toShare,
  isForSmallChildren,
} satisfies GameChoices<MatchMaker>;

function startingOptions(remembered: unknown, alone: boolean): Choices {
  const { level, clock }: Record<string, unknown> = Object(remembered);
  return {
    level: LEVELS.find((known) => known === level) ?? "easy",
    clock: alone ? "off" : (CLOCKS.find((known) => known === clock) ?? "normal"),
  };
}

/** A deck whose sides differ lies face up, unless it has photos or the host has chosen otherwise in this room. */
function forDeck({ level, clock, ...chosen }: Choices, { deck, options }: RoomView): Choices {
  if (!deck || deck.twins) return { level, clock };
  if (deck.drawn) {
    const faceUp = deck.pairs > pairsAt("hard") || (chosen.faceUp ?? deck.pairs > MOST_DRAWINGS_FACE_DOWN);
    return { level: faceUp ? level : levelFor(deck.pairs, level), clock, faceUp };
  }
  const { faceUp = !deck.photos, everyPair }: Partial<Choices> = { ...options, ...chosen };
  return { level, clock, faceUp, ...(faceUp && everyPair && deck.pairs <= MOST_AT_ONE_GO && { everyPair }) };
}

/**
 * A curve through simulated games of people who see most flips and forget them in time: 11 turns for 10 pairs. Face up,
 * the deal has pairs for everyone.
 */
function toShare({ level, faceUp }: Choices, { deck }: RoomView) {
  if (faceUp) return deck?.drawn ? { turns: 1.5 * deck.pairs } : {};
  return { turns: (2 * (deck?.drawn ? deck.pairs : pairsAt(level))) ** 1.3 / 4.45 };
}

function isForSmallChildren({ level, faceUp }: Choices): boolean {
  return level === "tiny" && !faceUp;
}

function MainChoice(props: Props) {
  const { options, onChange, players, deckPairs = Infinity, fillsBoard } = props;
  if (props.isDrawn) return deckPairs > pairsAt("hard") ? null : <WayUp {...props} />;
  if (options.faceUp) return props.wholeDeck ? null : <HowManyPairs {...props} />;
  return (
    <Choice
      legend={words.level}
      tiles="above"
      value={options.level}
      onChange={(level) => onChange({ ...options, level, clock: clockOnChanging(options, level, players.length > 1) })}
      choices={LEVELS.map((level) => {
        const pairs = pairsAt(level);
        // A smaller deck is dealt whole, on a grid of its own.
        const hint = pairs > deckPairs && !fillsBoard ? "" : words.levelHint({ pairs, ...BOARDS[level] });
        return { value: level, label: levels[level], hint, picture: <BoardPicture level={level} /> };
      })}
    />
  );
}

/** Tiny turns the clock off, for small children. The device keeps the clock that it replaced, for the next other level. */
function clockOnChanging({ level, clock }: Choices, next: Level, isGroup: boolean): Choices["clock"] {
  const key = `clock-before-tiny${isGroup ? "" : ":alone"}`;
  if (next === "tiny") {
    deviceStore.write(key, clock);
    return "off";
  }
  if (level !== "tiny" || clock !== "off") return clock;
  return CLOCKS.find((known) => known === deviceStore.read(key)) ?? (isGroup ? "normal" : "off");
}

function BoardPicture({ level }: { level: Level }) {
  const { columns, rows } = BOARDS[level];
  return (
    <svg class={styles.board} viewBox={`${(columns - rows) / 2} 0 ${rows} ${rows}`} aria-hidden="true">
      {Array.from({ length: columns * rows }, (_, card) => (
        <rect
          key={card}
          x={(card % columns) + 0.1}
          y={Math.floor(card / columns) + 0.1}
          width="0.8"
          height="0.8"
          rx="0.14"
        />
      ))}
    </svg>
  );
}

function WayUp({ options, onChange }: Props) {
  return (
    <Choice
      legend={words.wayUp}
      value={options.faceUp === true}
      onChange={(faceUp) => onChange({ ...options, faceUp })}
      choices={[
        { value: true, label: levels.faceUp, hint: words.faceUpHint },
        { value: false, label: words.faceDown, hint: words.faceDownHint },
      ]}
    />
  );
}

function MoreChoices(props: Props) {
  const { options, onChange, ownBoards } = props;
  const seconds = secondsFor(options, options.faceUp === true);
  const clockHint = options.faceUp ? words.clockHintFaceUp : words.clockHint;
  return (
    <>
      {options.faceUp !== undefined && !props.isDrawn && <WayUp {...props} />}
      {!ownBoards && (
        <Choice<(typeof CLOCKS)[number]>
          legend={words.clock}
          value={options.clock ?? "normal"}
          onChange={(clock) => onChange({ ...options, clock })}
          choices={[
            { value: "normal", label: words.normal, hint: clockHint({ seconds }) },
            { value: "double", label: words.double, hint: clockHint({ seconds: seconds * 2 }) },
            { value: "off", label: words.noClock, hint: words.noClockHint },
          ]}
        />
      )}
    </>
  );
}

/** Face up, a level is only a length, so each is called by the pairs that it would deal. */
function HowManyPairs({ options, onChange, players, ownBoards, deckPairs = 0 }: Props) {
  const seats = ownBoards ? 1 : Math.min(Math.max(1, players.length), LIMITS.seats);
  const pairsOf = (length: Pick<Choices, "level" | "everyPair">) => pairsFaceUp(length, seats, deckPairs);
  const lengths = [
    ...LEVELS.map((level) => ({ level, everyPair: false })),
    ...(deckPairs <= MOST_AT_ONE_GO ? [{ level: options.level, everyPair: true }] : []),
  ];
  const counts = [...new Set(lengths.map(pairsOf))];
  return counts.length < 2 ? null : (
    <Choice
      legend={words.pairs}
      value={pairsOf(options)}
      onChange={(count) => onChange({ ...options, ...lengths.find((length) => pairsOf(length) === count) })}
      choices={counts.map((count) => ({
        value: count,
        label: number(count),
        hint: count < deckPairs ? words.restComeNext : "",
      }))}
    />
  );
}
