// The editor's shell: which deck is being written, its name, Save, Cancel and Undo. How its list is shown and changed is
// all in list-view.tsx.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import words from "#words/deck";
import { usePhotos } from "#words/host";
import { beginAnother, type Draft, NEW_DECK, setTabDraft, tabDraft } from "../../decks/drafts.ts";
import { isEmptyList, type ListDraft, listOf } from "../../decks/list-draft.ts";
import { identified } from "../../decks/revision.ts";
import { type KeptDeck, saveDeck } from "../../decks/store.ts";
import { newId } from "../../device/ids.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { Heading } from "../../ui/page.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { Caption, DeckLayout, goTo, StartWithDeck } from "./deck-layout.tsx";
import { useListView } from "./list-view.tsx";
import { offerUndoOfChange } from "./one-deck.tsx";
import { TakeAway } from "./take-away.tsx";
import { offerUndo, UndoNote } from "./undo.tsx";
import styles from "./editor.module.css";

interface EditorProps {
  /** The deck that is being changed. With none, this is a new deck. */
  id?: string;
  /** That deck as it is kept now. Another tab may have changed or deleted it. */
  kept?: KeptDeck | undefined;
  /** What lies on the table below the cards. */
  shelves?: ComponentChildren;
}

export function Editor({ id, kept, shelves }: EditorProps) {
  const unchanged = useMemo(() => (kept ? draftOf(kept) : NEW_DECK), [kept?.revision]);
  const changed = tabDraft(id);
  const draft = changed ?? unchanged;
  const { editing } = draft;
  /** The lists that were replaced at a stroke, the latest first, each with what took its place. */
  const [steps, setSteps] = useState<{ what: string; before: ListDraft; after: ListDraft }[]>([]);
  const [wasRefused, setWasRefused] = useState(false);
  const [, wait] = useWait();

  const view = useListView(draft, (list, what) => {
    if (what && !isEmptyList(draft.list)) setSteps([{ what, before: draft.list, after: list }, ...steps]);
    setTabDraft(id, { ...draft, list });
  });
  const { deck } = view;
  // Once anything else has changed the list, undoing would lose that.
  const step = steps[0]?.after === draft.list ? steps[0] : undefined;

  function undoStep(): void {
    if (step) setTabDraft(id, { ...draft, list: step.before });
    setSteps(steps.slice(1));
  }

  /** The draft stays until its deck is safe. */
  async function save(as: { id?: string }, replaces?: Draft["editing"]): Promise<KeptDeck | null> {
    const saved = deck && (await saveDeck({ ...as, deck }, replaces));
    if (saved) setTabDraft(id, null);
    setWasRefused(!saved);
    return saved;
  }

  async function saveAndShow(replaces?: Draft["editing"]): Promise<void> {
    const saved = await save(replaces ? { id: replaces.id } : {}, replaces);
    if (!saved) return;
    if (replaces && kept?.revision === replaces.revision && saved.revision !== kept.revision)
      offerUndoOfChange(kept, saved);
    goTo(`/deck/${saved.id}`, id ? "replaceState" : undefined);
  }

  function cancel(): void {
    if (changed) {
      const undo = () => {
        beginAnother(changed);
        if (id) goTo(`/deck/${id}/edit`, "replaceState");
        return true as const;
      };
      offerUndo({ about: kept?.id ?? "shelf", what: id ? words.changesDropped : words.cleared, undo });
      setTabDraft(id, null);
    }
    if (id) goTo(kept ? `/deck/${id}` : "/deck", "replaceState");
    else scrollTo(0, 0);
  }

  const saveButton = (label: string, look: string, replaces?: Draft["editing"]) => (
    <button type="button" class={look} disabled={!deck} onClick={() => wait(() => saveAndShow(replaces))}>
      {label}
    </button>
  );

  return (
    <>
      <div role="status" class={styles.undo}>
        {step && <UndoNote what={step.what} onUndo={undoStep} />}
      </div>
      <DeckLayout>
        <section class="panel stack">
          <header>
            {!editing && <p class="eyebrow">{words.newDeck}</p>}
            <Heading look={styles.heading}>{editing ? words.editing(editing) : words.title}</Heading>
            {!draft.list.table && <Caption>{words.how}</Caption>}
          </header>
          {view.input}
          {!editing && isEmptyList(draft.list) && (
            <Link to="/deck/photos" look="button">
              {usePhotos}
            </Link>
          )}
          {(editing || !isEmptyList(draft.list)) && (
            <label>
              <span class="eyebrow">{words.name}</span>
              <input
                class={clsx("field", styles.titleField)}
                dir="auto"
                autocomplete="off"
                autoCorrect="off"
                translate={false}
                placeholder={view.suggestedTitle}
                value={draft.title}
                onInput={(event) => setTabDraft(id, { ...draft, title: event.currentTarget.value })}
              />
            </label>
          )}
          {editing && editing.revision !== kept?.revision && (
            <p class="problem">{kept ? words.changedElsewhere : words.deletedElsewhere}</p>
          )}
          {!editing && deck && (
            <StartWithDeck
              choose={() => {
                const chosen = { id: newId(), deck };
                save(chosen).then((saved) => saved || showToast(words.storageRefuses));
                return chosen;
              }}
            />
          )}
          {(editing || !isEmptyList(draft.list)) && (
            <div class="row">
              {saveButton(words.save, editing ? "button primary" : "button", editing)}
              <Button onClick={cancel}>{words.cancel}</Button>
            </div>
          )}
          {editing && changed && saveButton(words.saveAsNew, "text-button")}
          {wasRefused && deck && (
            <>
              <p class="problem" role="alert">
                {words.noRoom}
              </p>
              <TakeAway shared={identified(deck)} />
            </>
          )}
        </section>
        <div class="stack">
          {view.cards}
          {shelves}
        </div>
      </DeckLayout>
    </>
  );
}

function draftOf({ id, revision, deck }: KeptDeck): Draft {
  return { editing: { id, revision, title: deck.title }, title: deck.title, list: listOf(deck) };
}
