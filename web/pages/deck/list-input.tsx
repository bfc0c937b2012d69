// Where a list comes in: typed, pasted, chosen as a file, or dropped on the page.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import words from "#words/deck";
import reading from "#words/deck-reading";
import { usePhotos } from "#words/host";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { EMPTY_LIST, isEmptyList, type ListDraft, withRows } from "../../decks/list-draft.ts";
import { type FileFault, LARGEST_FILE, type OpenFile, openFile, type Version } from "../../decks/reader/file.ts";
import { isTooLong } from "../../decks/reader/text.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { useDroppedFiles } from "../../ui/dropped-files.ts";
import { FileButton } from "../../ui/file-button.tsx";
import type { ChangeList, ListProps } from "./list-view.tsx";
import { VersionQuestion } from "./question.tsx";
import styles from "./list-input.module.css";

/** In characters. A longer text is slow to type in, and is shown only as the table. */
const LONGEST_SHOWN = 30_000;

/** The last file that was opened. One that can be read in several ways replaces the list only once a way is chosen. */
export function useChosenFile(change: ChangeList) {
  const latestChange = useRef(change);
  latestChange.current = change;
  const [file, setFile] = useState<OpenFile & { name: string; taken?: string }>();
  const [isAsking, setIsAsking] = useState(false);
  const [fault, setFault] = useState<FileFault>();

  function take(from: OpenFile & { name: string }, { source, name }: Version): void {
    const isOneOfSeveral = from.by === "sheet" && from.versions.length > 1 && name;
    const fileName = isOneOfSeveral ? from.name.replace(/(\.\w+)?$/, (ending) => ` · ${name}${ending}`) : from.name;
    setFile({ ...from, taken: fileName });
    setIsAsking(false);
    latestChange.current({ ...source, fileName }, words.replaced);
  }

  async function open(chosen: File | undefined): Promise<void> {
    if (!chosen) return;
    const opened = await openFile(chosen);
    if ("fault" in opened) return refuse(opened.fault);
    const [first, second] = opened.versions;
    setFault(undefined);
    setFile({ ...opened, name: chosen.name });
    setIsAsking(true);
    if (first && !second) take({ ...opened, name: chosen.name }, first);
  }
  useDroppedFiles(([first]) => open(first));

  function refuse(reason?: FileFault): void {
    setFault(reason);
    setIsAsking(false);
  }

  const question = file && (
    <VersionQuestion file={file} onChoose={(version) => take(file, version)} onCancel={refuse} />
  );
  return { opened: file, open, fault, refuse, isAsking, question, askAgain: () => setIsAsking(true) };
}

interface ListInputProps extends ListProps {
  file: ReturnType<typeof useChosenFile>;
  /** A long paste takes the field away, with the focus in it. */
  onFieldGone(): void;
  /** What was made of the list. */
  children: ComponentChildren;
}

export function ListInput({ draft, list, change, file, onFieldGone, children }: ListInputProps) {
  const isAllSelected = useRef(false);
  const { table, text } = draft;
  const { opened, fault } = file;
  const isLong = text.length > LONGEST_SHOWN;

  function type(typed: string): void {
    const isRefused = isTooLong(typed);
    file.refuse(isRefused ? "too-long" : undefined);
    // How one list was read says nothing of another that takes its place.
    const fresh: ListDraft = { ...(table && draft), text: typed, choices: {} };
    // Only a paste offers Undo, which would come and go between the first two letters that were typed.
    if (isRefused) change({ ...draft });
    else if (isAllSelected.current || !typed.trim())
      change(fresh, text && typed.includes("\n") ? words.replaced : undefined);
    else change({ ...draft, text: typed });
    isAllSelected.current = false;
  }

  function beforeInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    isAllSelected.current = selectionEnd - selectionStart === value.length;
    if (!event.data || event.data.length <= LONGEST_SHOWN) return;
    // The browser would lay out every line of a field that is about to go.
    event.preventDefault();
    type(value.slice(0, selectionStart) + event.data + value.slice(selectionEnd));
    onFieldGone();
  }

  return (
    <>
      {!isLong && (
        <textarea
          class={clsx("field", styles.list)}
          dir="auto"
          rows={table ? 3 : 6}
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          aria-label={table ? words.addPairs : words.list}
          placeholder={(table ? [words.addPairs, words.samplePair] : [words.samplePair, "7 × 8 = 56", "🐙"]).join("\n")}
          value={text}
          onBeforeInput={beforeInput}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
      {isLong && !list.question && (
        <Button look="button small" onClick={() => change(withRows(draft, list))}>
          {words.addPairs}
        </Button>
      )}
      <div class={styles.source}>
        <FileButton label={words.openFile} look="button small" onFile={file.open} />
        {table || isLong ? (
          <Button look="text-button" onClick={() => change(EMPTY_LIST, words.cleared)}>
            {words.clear}
          </Button>
        ) : (
          <small class="quiet">{words.fileKinds({ megabytes: LARGEST_FILE / 1e6 })}</small>
        )}
      </div>
      {fault && (
        <p class="problem" role="alert">
          {sayFault(fault)}
        </p>
      )}
      {fault === "picture" && !isEmptyList(draft) && (
        <Link to="/deck/photos" look="button small">
          {usePhotos}
        </Link>
      )}
      {children}
      {opened?.taken && opened.taken === draft.fileName && opened.versions.length > 1 && !file.isAsking && (
        <Button look="text-button" onClick={file.askAgain}>
          {opened.by === "sheet" ? reading.otherSheet : reading.otherEncoding}
        </Button>
      )}
    </>
  );
}

function sayFault(fault: FileFault): string {
  if (fault === "too-large") return words.fileTooLarge({ megabytes: LARGEST_FILE / 1e6 });
  return fault === "too-long" ? words.listTooLong({ most: DECK_LIMITS.mostPairs }) : words[`file-${fault}`];
}
