// Which lessons of the room's deck are dealt, and for someone who plays alone, how far they are with them.
import { clsx } from "clsx";
import { useMemo, useState } from "preact/hooks";
import * as words from "#words/deck-lessons";
import { pairs as countPairs } from "#words/deck-picker";
import type { LessonPairs } from "../../src/games/lessons.ts";
import { listOf } from "../../src/words/grammar.ts";
import { EXAMPLE_DECKS } from "../decks/examples.ts";
import {
  chosenLessons,
  forTable,
  lastForTable,
  namedLessons,
  type WholeDeck,
  withEnoughPairs,
} from "../decks/for-table.ts";
import { type DeckProgress, noteLessons, progressOf, tallyOf } from "../decks/progress.ts";
import { useKeptDecks } from "../decks/store.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { HowFar } from "./how-far.tsx";
import { sendDeck } from "./send-deck.ts";
import styles from "./lesson-choice.module.css";

/** It shows only on a device that has the whole deck, since a room has no more than it may deal. */
export default function LessonChoice({ visit, id }: { visit: Visit; id: string }) {
  const kept = useKeptDecks();
  const brought = useMemo(() => lastForTable(id), [id, visit.room.deck]);
  const whole = brought ?? [...(kept ?? []), ...EXAMPLE_DECKS].find((one) => one.id === id);
  return whole ? <Lessons key={id} visit={visit} whole={whole} /> : null;
}

function Lessons({ visit, whole }: { visit: Visit; whole: WholeDeck }) {
  const [isOpen, setIsOpen] = useState(false);
  const [lastChosen, setChosen] = useState<number[]>();
  const lessons = useMemo(() => namedLessons(whole.deck), [whole]);
  const chosen = useMemo(() => lastChosen ?? chosenLessons(whole), [whole, lastChosen]);
  const progress = useMemo(() => (visit.alone ? progressOf(whole.id) : null), [visit.alone]);
  const pairs = useMemo(() => chosen.flatMap((place) => lessons[place]?.pairs ?? []), [lessons, chosen]);
  const tallies = useMemo(
    () => progress && { chosen: tallyOf(progress, pairs), whole: tallyOf(progress, whole.deck.pairs) },
    [progress, pairs],
  );

  async function choose(wanted: number[]): Promise<void> {
    setIsOpen(false);
    const places = withEnoughPairs(whole.deck, wanted);
    if (wanted.length === 0 || !(await sendDeck(visit, forTable(whole, places)))) return;
    noteLessons(whole.id, places);
    setChosen(places);
  }

  const { lessons: names, pairs: inRoom = 0 } = visit.room.deck ?? {};
  const next = Math.max(...chosen) + 1;
  return (
    <div class={styles.root}>
      {(lessons.length > 1 || names) && (
        <Button look={clsx("button small", styles.offer)} onClick={() => setIsOpen(true)}>
          <span class="eyebrow">{words.lessons}</span>{" "}
          {names ? (
            <bdi translate={false}>{listOf(names)}</bdi>
          ) : chosen.length === lessons.length ? (
            words.all
          ) : (
            words.someLessons({ count: chosen.length })
          )}
        </Button>
      )}
      {tallies && <HowFar tally={tallies.chosen} />}
      {tallies && tallies.whole.known > tallies.chosen.known && (
        <p class="quiet">{words.inWholeDeck({ count: tallies.whole.known, pairs: tallies.whole.pairs })}</p>
      )}
      {tallies?.chosen.known === pairs.length && next < lessons.length && (
        <Button look="button small" onClick={() => choose([next])}>
          {words.nextLesson}
        </Button>
      )}
      {!names && inRoom < pairs.length && <p class="quiet">{words.onlyFirst({ count: inRoom })}</p>}
      {isOpen && <LessonPicker lessons={lessons} chosen={chosen} progress={progress} onClose={choose} />}
    </div>
  );
}

interface PickerProps {
  lessons: LessonPairs[];
  chosen: number[];
  progress: DeckProgress | null;
  /** However it is closed, what is ticked is chosen. */
  onClose(ticked: number[]): void;
}

function LessonPicker({ lessons, chosen, progress, onClose }: PickerProps) {
  const [ticked, setTicked] = useState(new Set(chosen));
  const tallies = useMemo(() => lessons.map(({ pairs }) => progress && tallyOf(progress, pairs)), [lessons]);
  const close = () => onClose([...lessons.keys()].filter((place) => ticked.has(place)));
  const toggle = (place: number) => {
    const others = new Set(ticked);
    setTicked(others.delete(place) ? others : others.add(place));
  };
  return (
    <Dialog title={words.lessons} onClose={close}>
      <div class="row">
        <Button look="button small" onClick={() => setTicked(new Set(lessons.keys()))}>
          {words.all}
        </Button>
        <Button look="button small" onClick={() => setTicked(new Set())}>
          {words.none}
        </Button>
      </div>
      <div class={styles.list}>
        {lessons.map(({ name, pairs }, place) => {
          const tally = tallies[place];
          return (
            <label key={place} class={styles.lesson}>
              <input type="checkbox" checked={ticked.has(place)} onChange={() => toggle(place)} />
              <bdi translate={false}>{name}</bdi> <small>{countPairs({ count: pairs.length })}</small>
              {tally && <HowFar tally={tally} look={styles.howFar} />}
            </label>
          );
        })}
      </div>
      <Button look={clsx("button primary", styles.done)} onClick={close}>
        {words.done}
      </Button>
    </Dialog>
  );
}
