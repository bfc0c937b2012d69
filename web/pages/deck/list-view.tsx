// A list as the editor shows it: where it is put in, what was made of it, and its table.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import words from "#words/deck";
import reading from "#words/deck-reading";
import { DECK_LIMITS, type Deck } from "../../../src/games/deck.ts";
import { cleanFace, problemsOf } from "../../../src/games/deck-checks.ts";
import type { Draft } from "../../decks/drafts.ts";
import { type ListDraft, withChoices, withUse } from "../../decks/list-draft.ts";
import type { LeftOut } from "../../decks/reader/entries.ts";
import { nameIn } from "../../decks/reader/lessons.ts";
import { type List, readList } from "../../decks/reader/list.ts";
import { Caption } from "./deck-layout.tsx";
import { Findings } from "./findings.tsx";
import { ListInput, useChosenFile } from "./list-input.tsx";
import { ListSettings } from "./list-settings.tsx";
import { ListTable } from "./list-table.tsx";
import { ListQuestion } from "./question.tsx";
import styles from "./list-view.module.css";

/** A change that comes with a sentence can be undone. */
export type ChangeList = (list: ListDraft, what?: string) => void;

/** A draft, what was read of it, and the way to change it. */
export interface ListProps {
  draft: ListDraft;
  list: List;
  change: ChangeList;
}

interface ListView {
  /** The deck that the draft makes, or `null` while it cannot be played. */
  deck: Deck | null;
  suggestedTitle: string;
  /** These two go above the deck's name, and on the table. */
  input: ComponentChildren;
  cards: ComponentChildren;
}

export function useListView({ list: draft, title: typed, editing }: Draft, change: ChangeList): ListView {
  const list = useMemo(() => readList(draft), [draft]);
  const file = useChosenFile(change);
  const [only, setOnly] = useState<LeftOut>();
  const [summary, tableHeading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  const { question, entries } = list;
  const props = { draft, list, change };

  // Nobody has to think of a name before they can play.
  const fileTitle = nameIn(draft.fileName?.replace(/\.\w+$/, "").replace(/_/g, " ") ?? "");
  const suggestedTitle = editing?.title ?? (list.deck.title || fileTitle || words.untitled);
  const title = typed.trim() || suggestedTitle;
  const problem = entries.length > 0 ? problemOf(title, list) : undefined;
  const isPlayable = entries.length > 0 && !problem && !question && !file.isAsking;

  const focusSummary = () => summary.current?.focus({ preventScroll: true });

  /** What was tapped is about to go, and the focus with it. */
  function changeAndSay(next: ListDraft): void {
    change(next, words.readAnew);
    focusSummary();
  }

  function show(reason: LeftOut): void {
    setOnly(reason);
    tableHeading.current?.focus({ preventScroll: true });
    tableHeading.current?.scrollIntoView();
  }

  const input = (
    <ListInput {...props} file={file} onFieldGone={focusSummary}>
      <div ref={summary} tabIndex={-1} class={clsx("stack", styles.summary)} aria-live="polite">
        {file.isAsking ? (
          file.question
        ) : question ? (
          <ListQuestion
            question={question}
            onAnswer={(choices) => changeAndSay(withChoices(draft, choices, question.of))}
          />
        ) : (
          entries.length > 0 && (
            <Findings
              list={list}
              problem={problem}
              onShow={show}
              onUse={(places, isUsed) => changeAndSay(withUse(draft, list, places, isUsed))}
            />
          )
        )}
      </div>
    </ListInput>
  );

  const cards = entries.length > 0 && (
    <section class={clsx("panel stack", styles.cards)} aria-label={words.cards}>
      <header>
        <h2 ref={tableHeading} tabIndex={-1}>
          {words.pairs({ count: list.deck.pairs.length })}
        </h2>
        <Caption>{words.tapToChange}</Caption>
      </header>
      <ListSettings {...props} />
      <ListTable {...props} only={only} onShowAll={() => setOnly(undefined)} />
    </section>
  );

  return { deck: isPlayable ? { ...list.deck, title: cleanFace(title) } : null, suggestedTitle, input, cards };
}

/** What stops play. The reader has already left out each row that would. */
function problemOf(title: string, { deck, entries }: List): string | undefined {
  const { leastPairs, mostPairs } = DECK_LIMITS;
  const [problem] = problemsOf({ title, pairs: deck.pairs.slice(0, leastPairs) });
  if (problem?.code === "title-blank") return reading.titleBlank;
  if (problem?.code === "title-too-long") return reading.titleTooLong(problem);
  if (problem) return reading.tooFew({ count: leastPairs - deck.pairs.length });
  return entries.some(({ leftOut }) => leftOut === "too-many") ? reading.overLimit({ most: mostPairs }) : undefined;
}
