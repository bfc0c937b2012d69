// The list as text, beside the cards that it makes. A file becomes text too, so there is one thing to edit.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import words from "#words/deck";
import { DECK_LIMITS, type Deck } from "../../../src/games/deck.ts";
import { cleanDeck } from "../../../src/games/deck-checks.ts";
import type { Side } from "../../../src/games/match-maker/types.ts";
import { characters } from "../../../src/words/typed.ts";
import type { Draft } from "../../decks/drafts.ts";
import type { ListDraft } from "../../decks/list-draft.ts";
import { type FileFault, LARGEST_FILE, openFile, type Version } from "../../decks/reader/file.ts";
import { type List, LONGEST_LIST, readList, withFace } from "../../decks/reader/list.ts";
import { Button } from "../../ui/buttons.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Pairs, PictureChoice } from "./cards.tsx";
import { Caption } from "./deck-layout.tsx";
import { type Finding, findingsIn } from "./findings.ts";
import { Guesses, type OpenFile } from "./guesses.tsx";
import styles from "./text-list.module.css";

const MOST_FINDINGS_SHOWN = 5;

/** What the editor needs from a way of showing a list. */
interface ListView {
  /** The deck that the draft makes, or `null` while it cannot be played. */
  deck: Deck | null;
  suggestedTitle: string;
  /** These three go above the deck's name, below it, and on the table. */
  input: ComponentChildren;
  findings: ComponentChildren;
  cards: ComponentChildren;
}

/** A change that comes with a sentence can be undone. */
type ChangeList = (list: ListDraft, what?: string) => void;

export function useTextList(draft: Draft, change: ChangeList): ListView {
  const now = draft.list;
  const latestChange = useRef(change);
  latestChange.current = change;
  const isAllSelected = useRef(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const [file, setFile] = useState<(OpenFile & { name: string }) | null>(null);
  const [fault, setFault] = useState<FileFault | null>(null);
  const [tapped, setTapped] = useState<[place: number, side: Side] | null>(null);

  const isTooLong = now.text.length > LONGEST_LIST;
  const list = useMemo(() => readList(isTooLong ? "" : now.text, now.choices), [now.text, now.choices]);
  const suggestedTitle = draft.editing?.title ?? suggestTitle(now, list);
  const deck: Deck = { title: draft.title.trim() || suggestedTitle, pairs: list.entries.map(({ pair }) => pair) };
  const findings = list.rows.length > 0 ? findingsIn(deck, list) : [];
  const isPlayable = list.rows.length > 0 && !findings.some(({ stopsPlay }) => stopsPlay);
  const refusal = fault ?? (isTooLong && "too-long");

  async function open(chosen: File | undefined): Promise<void> {
    if (!chosen) return;
    const opened = await readChosen(chosen);
    setFault("fault" in opened ? opened.fault : null);
    if ("fault" in opened) return;
    const [first] = opened.versions;
    setFile({ ...opened, name: chosen.name });
    const fresh = { text: first.text, choices: first.choices, fileName: chosen.name, version: first.name };
    latestChange.current(fresh, words.replaced);
  }
  useDroppedFiles(open);

  const version = file?.name === now.fileName ? file?.versions.find(({ name }) => name === now.version) : undefined;

  function chooseVersion({ name, text, choices }: Version): void {
    change({ ...now, text, choices, version: name }, now.text === version?.text ? undefined : words.replaced);
  }

  /** How one list was read says nothing of another that takes its place. */
  function type(text: string): void {
    setFault(null);
    // Only a paste offers Undo, which would come and go between the first two letters that were typed.
    if (isAllSelected.current || !text.trim())
      change({ text, choices: {} }, text.includes("\n") ? words.replaced : undefined);
    else change({ ...now, text });
    isAllSelected.current = false;
  }

  function noteSelection({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void {
    isAllSelected.current = selectionEnd - selectionStart === value.length;
  }

  function goTo({ places: [place] }: Finding): void {
    const row = list.entries[place ?? -1]?.row;
    if (!row || !field.current) return;
    field.current.focus();
    field.current.setSelectionRange(row.start, row.end);
    const { scrollHeight, clientHeight } = field.current;
    field.current.scrollTop = (scrollHeight * row.start) / now.text.length - clientHeight / 2;
  }

  function showPicture(face: string): void {
    const entry = tapped && list.entries[tapped[0]];
    if (entry) {
      const choices = { ...now.choices, rowsAbove: list.rowsAbove };
      if (choices.separator === "none") choices.separator = "equals";
      change({ ...now, text: withFace(now.text, list, entry, tapped[1], face), choices }, words.pictureSet);
    }
    setTapped(null);
  }

  const input = (
    <>
      <textarea
        ref={field}
        class={clsx("field", styles.list)}
        dir="auto"
        rows={6}
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        aria-label={words.list}
        placeholder={[words.samplePair, "7 × 8 = 56", "🐙"].join("\n")}
        value={now.text}
        onBeforeInput={(event) => noteSelection(event.currentTarget)}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {list.entries.length > 0 && (
        <div class={styles.glimpse} aria-hidden="true">
          <Pairs
            look={styles.firstAndLast}
            pairs={deck.pairs.filter((_, place) => place === 0 || place === deck.pairs.length - 1)}
          />
        </div>
      )}
      <div class={styles.source}>
        <FileButton label={words.openFile} look="button small" onFile={open} />
        <small class="quiet">{words.fileKinds({ megabytes: LARGEST_FILE / 1e6 })}</small>
      </div>
      {refusal && (
        <p class="problem" role="alert">
          {refusal === "too-large" ? words.fileTooLarge({ megabytes: LARGEST_FILE / 1e6 }) : words[`file-${refusal}`]}
        </p>
      )}
      {list.rows.length > 0 && (
        <Guesses
          list={list}
          choices={now.choices}
          onChoices={(choices) => change({ ...now, choices })}
          file={file}
          version={version}
          onVersion={chooseVersion}
        />
      )}
    </>
  );

  const cards = list.entries.length > 0 && (
    <section class="stack" aria-label={words.cards}>
      <header>
        <h2>{words.pairs({ count: list.entries.length })}</h2>
        <Caption>{words.tapForPicture}</Caption>
      </header>
      <Pairs
        pairs={deck.pairs.slice(0, DECK_LIMITS.mostPairs)}
        isMarked={(place) => findings.some(({ places }) => places.includes(place))}
        onTap={(...card) => setTapped(card)}
      />
      {tapped && <PictureChoice onChoose={showPicture} onClose={() => setTapped(null)} />}
    </section>
  );

  return {
    deck: isPlayable ? cleanDeck(deck) : null,
    suggestedTitle,
    input,
    findings: <Findings findings={findings} onGoTo={goTo} />,
    cards,
  };
}

function Findings({ findings, onGoTo }: { findings: Finding[]; onGoTo(finding: Finding): void }) {
  const more = findings.length - MOST_FINDINGS_SHOWN;
  return (
    <div class={styles.findings} aria-live="polite">
      {findings.slice(0, MOST_FINDINGS_SHOWN).map((finding, place) => {
        const look = clsx(styles.finding, finding.stopsPlay && styles.stops);
        return finding.places.length > 0 ? (
          <Button key={place} look={look} onClick={() => onGoTo(finding)}>
            {finding.sentence}
          </Button>
        ) : (
          <p key={place} class={look}>
            {finding.sentence}
          </p>
        );
      })}
      {more > 0 && <p class="quiet">{words.moreFindings({ count: more })}</p>}
    </div>
  );
}

/** Nobody has to think of a name before they can play. */
function suggestTitle({ fileName = "" }: ListDraft, list: List): string {
  const title =
    list.title ||
    fileName
      .replace(/\.\w+$/, "")
      .replace(/_/g, " ")
      .trim() ||
    words.untitled;
  return characters(title.slice(0, 200)).slice(0, DECK_LIMITS.titleCharacters).join("");
}

async function readChosen(file: File) {
  if (file.size > LARGEST_FILE) return { fault: file.type.startsWith("image/") ? "picture" : "too-large" } as const;
  try {
    return openFile(new Uint8Array(await file.arrayBuffer()), file.name);
  } catch {
    // A folder, or a file that has gone since it was chosen.
    return { fault: "damaged" } as const;
  }
}

/** Takes a file dropped anywhere on the page. After a near miss, the browser would leave the page to show it. */
function useDroppedFiles(onFile: (file: File | undefined) => void): void {
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFile(event.dataTransfer.files[0]);
    };
    for (const cue of ["dragover", "drop"] as const) addEventListener(cue, take);
    return () => {
      for (const cue of ["dragover", "drop"] as const) removeEventListener(cue, take);
    };
  }, []);
}
