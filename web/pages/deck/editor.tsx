// The list as text, beside the cards that it makes. A file becomes text too, so there is one thing to edit.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import words from "#words/deck";
import { DECK_LIMITS, type Deck } from "../../../src/games/deck.ts";
import { cleanDeck } from "../../../src/games/deck-checks.ts";
import type { Side } from "../../../src/games/match-maker/types.ts";
import { characters } from "../../../src/words/typed.ts";
import { bringDeck, changeDecks } from "../../device/decks.ts";
import { askToKeepStorage } from "../../device/persistence.ts";
import { encodeDeck } from "../../links/deck.ts";
import { StartButtons } from "../../room/start-buttons.tsx";
import { Button } from "../../ui/buttons.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Heading } from "../../ui/page.tsx";
import { showToast } from "../../ui/toast.tsx";
import { Pairs, PictureChoice } from "./cards.tsx";
import { BLANK, type Draft, draft, forAnotherList, replaceDraft, setDraft, undoable } from "./draft.ts";
import { type Finding, findingsIn } from "./findings.ts";
import { Guesses, type OpenFile } from "./guesses.tsx";
import { type FileFault, LARGEST_FILE, openFile, type Version } from "./reader/file.ts";
import { type List, LONGEST_LIST, readList, withFace } from "./reader/list.ts";
import styles from "./editor.module.css";

const MOST_FINDINGS_SHOWN = 5;

/** `children` lie on the table below its cards. */
export function Editor({ children }: { children: ComponentChildren }) {
  const now = draft.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [file, setFile] = useState<(OpenFile & { name: string }) | null>(null);
  const [fault, setFault] = useState<FileFault | null>(null);
  const [tapped, setTapped] = useState<[place: number, side: Side] | null>(null);

  const isTooLong = now.text.length > LONGEST_LIST;
  const list = useMemo(() => readList(isTooLong ? "" : now.text, now.choices), [now.text, now.choices]);
  const standIn = standInTitle(now, list);
  const deck: Deck = { title: now.title.trim() || standIn, pairs: list.entries.map(({ pair }) => pair) };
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
    replaceDraft({ ...forAnotherList(draft.value), ...fresh }, words.replaced);
  }
  useDroppedFiles(open);

  const version = file?.name === now.fileName ? file?.versions.find(({ name }) => name === now.version) : undefined;

  function chooseVersion({ name, text, choices }: Version): void {
    const next = { ...now, text, choices, version: name };
    if (now.text === version?.text) setDraft(next);
    else replaceDraft(next, words.replaced);
  }

  function type(text: string): void {
    setFault(null);
    // Undoing now would lose what was typed since.
    if (undoable.value?.isOfDraft) undoable.value = null;
    setDraft({ ...(text.trim() ? now : forAnotherList(now)), text });
  }

  function startAfreshIfAllReplaced({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void {
    if (selectionEnd - selectionStart === value.length) setDraft(forAnotherList(now));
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
      replaceDraft({ ...now, text: withFace(now.text, list, entry, tapped[1], face), choices }, words.pictureSet);
    }
    setTapped(null);
  }

  /** The draft stays until its deck is safe. */
  function finish(): void {
    if (keep(cleanDeck(deck), now.replaces)) setDraft(BLANK);
    undoable.value = null;
  }

  function keepAndShow(): void {
    finish();
    location.hash = encodeDeck(cleanDeck(deck));
    scrollTo(0, 0);
  }

  return (
    <DeckTable>
      <section class="panel stack">
        <header>
          <Heading>{words.title}</Heading>
          <p class={clsx("quiet", styles.caption)}>{words.how}</p>
        </header>
        <textarea
          ref={field}
          class={clsx("field", styles.list)}
          dir="auto"
          rows={6}
          autocapitalize="off"
          spellcheck={false}
          aria-label={words.list}
          placeholder={[words.samplePair, "7 × 8 = 56", "🐙"].join("\n")}
          value={now.text}
          onPaste={(event) => startAfreshIfAllReplaced(event.currentTarget)}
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
          {now.text ? (
            <Button look="text-button" onClick={() => replaceDraft(BLANK, words.cleared)}>
              {words.clear}
            </Button>
          ) : (
            <small class="quiet">{words.fileKinds({ megabytes: LARGEST_FILE / 1e6 })}</small>
          )}
        </div>
        {refusal && (
          <p class="problem" role="alert">
            {refusal === "too-large" ? words.fileTooLarge({ megabytes: LARGEST_FILE / 1e6 }) : words[`file-${refusal}`]}
          </p>
        )}
        {list.rows.length > 0 && (
          <>
            <Guesses
              list={list}
              choices={now.choices}
              onChoices={(choices) => setDraft({ ...now, choices })}
              file={file}
              version={version}
              onVersion={chooseVersion}
            />
            <label>
              <span class="eyebrow">{words.name}</span>
              <input
                class={clsx("field", styles.titleField)}
                dir="auto"
                autocomplete="off"
                translate={false}
                placeholder={standIn}
                value={now.title}
                onInput={(event) => setDraft({ ...now, title: event.currentTarget.value })}
              />
            </label>
          </>
        )}
        <Findings findings={findings} onGoTo={goTo} />
        {isPlayable && (
          <>
            <StartWithDeck deck={cleanDeck(deck)} onLeave={finish} />
            <Button onClick={keepAndShow}>{words.keepAndShare}</Button>
          </>
        )}
      </section>
      <div class="stack">
        {list.entries.length > 0 && (
          <section class="stack" aria-label={words.cards}>
            <header>
              <h2>{words.pairs({ count: list.entries.length })}</h2>
              <p class={clsx("quiet", styles.caption)}>{words.tapForPicture}</p>
            </header>
            <Pairs
              pairs={deck.pairs.slice(0, DECK_LIMITS.mostPairs)}
              isMarked={(place) => findings.some(({ places }) => places.includes(place))}
              onTap={(...card) => setTapped(card)}
            />
          </section>
        )}
        {children}
      </div>
      {tapped && <PictureChoice onChoose={showPicture} onClose={() => setTapped(null)} />}
    </DeckTable>
  );
}

/** A panel, with cards beside it where there is room. */
export function DeckTable({ children }: { children: ComponentChildren }) {
  return <div class={styles.table}>{children}</div>;
}

/** Whether it was kept. If not, it says so. */
export function keep(deck: Deck, inPlaceOf?: Deck): boolean {
  const isSaved = changeDecks([deck], inPlaceOf && [inPlaceOf]);
  if (isSaved) askToKeepStorage();
  else showToast(words.notKept);
  return isSaved;
}

export function StartWithDeck({ deck, onLeave }: { deck: Deck; onLeave?(): void }) {
  const leave = () => {
    onLeave?.();
    bringDeck(deck);
  };
  return <StartButtons game="match-maker" labels={words} onLeave={leave} />;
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
function standInTitle({ fileName = "" }: Draft, list: List): string {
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
