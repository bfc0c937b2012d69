// One deck's own screen: a kept one, or one that came by a link.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import words from "#words/deck";
import type { Deck } from "../../../src/games/deck.ts";
import { beginAnother } from "../../decks/drafts.ts";
import { encodeDeck } from "../../decks/link.ts";
import { listOf } from "../../decks/list-draft.ts";
import type { DeckRevision } from "../../decks/revision.ts";
import { deleteDeck, type KeptDeck, saveDeck } from "../../decks/store.ts";
import { succeeds } from "../../device/succeeds.ts";
import { SpareOffer } from "../../kept/spare-offer.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Heading } from "../../ui/page.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { Pairs } from "./cards.tsx";
import { Caption, DeckLayout, goTo, ShareDeck, StartWithDeck } from "./deck-layout.tsx";
import { offerUndo } from "./undo.tsx";
import styles from "./one-deck.module.css";

export function KeptDeckView({ kept }: { kept: KeptDeck }) {
  const { id, deck } = kept;
  const [, wait] = useWait();
  // People share a page by copying its address, so that holds the deck's link too.
  useLayoutEffect(
    () => void succeeds(() => history.replaceState(history.state, "", `#${encodeDeck(kept)}`)),
    [kept.revision],
  );

  async function remove(): Promise<void> {
    if (!(await deleteDeck(kept))) return showToast(words.storageRefuses);
    offerUndo({ about: "shelf", what: words.deckDeleted(deck), undo: () => saveDeck({ id, deck }) });
    goTo("/deck", "replaceState");
  }

  const actions: Action[] = [
    [words.edit, () => goTo(`/deck/${id}/edit`, "replaceState")],
    [words.remove, () => wait(remove)],
  ];
  return (
    <DeckView shown={kept} caption={words.pairsKept({ count: deck.pairs.length })} actions={actions}>
      <ShareDeck shared={kept} />
      <SpareOffer />
    </DeckView>
  );
}

/** `kept` is another revision of the same deck, if this device has one. */
export function LinkedDeckView({ linked, kept }: { linked: DeckRevision; kept: KeptDeck | undefined }) {
  const { deck } = linked;
  const [, wait] = useWait();

  async function keep(revision: DeckRevision | { deck: Deck }, replaced?: KeptDeck): Promise<void> {
    const saved = await saveDeck(revision, replaced);
    if (!saved) return showToast(words.notKept);
    if (replaced) offerUndoOfChange(replaced, saved);
    goTo(`/deck/${saved.id}`, "replaceState");
  }

  const keepButton = (label: string, ...what: Parameters<typeof keep>) => (
    <Button onClick={() => wait(() => keep(...what))}>{label}</Button>
  );

  function editCopy(): void {
    beginAnother({ title: deck.title, list: listOf(deck) });
    goTo("/deck");
  }

  const actions: Action[] = [kept ? [words.openYours, () => goTo(`/deck/${kept.id}`)] : [words.editCopy, editCopy]];
  return (
    <DeckView shown={linked} caption={words.pairs({ count: deck.pairs.length })} actions={actions}>
      {kept && <p>{words.youKeepAnother({ title: kept.deck.title, count: kept.deck.pairs.length })}</p>}
      <div class="row">
        {kept ? keepButton(words.replaceYours, linked, kept) : <ShareDeck shared={linked} />}
        {kept ? keepButton(words.keepBoth, { deck }) : keepButton(words.keep, linked)}
      </div>
    </DeckView>
  );
}

export function offerUndoOfChange({ id, deck }: KeptDeck, saved: KeptDeck): void {
  offerUndo({ about: id, what: words.deckChanged, undo: () => saveDeck({ id, deck }, saved) });
}

type Action = [label: string, act: () => void];

interface DeckViewProps {
  shown: DeckRevision;
  caption: string;
  actions: Action[];
  children: ComponentChildren;
}

function DeckView({ shown, caption, actions, children }: DeckViewProps) {
  const toShelf: Action = [words.allDecks, () => goTo("/deck")];
  return (
    <DeckLayout>
      <section class="panel stack">
        <header>
          <Heading>
            <bdi translate={false}>{shown.deck.title}</bdi>
          </Heading>
          <Caption role="status">{caption}</Caption>
        </header>
        <StartWithDeck choose={() => shown} />
        {children}
        <div class={styles.foot}>
          {[...actions, toShelf].map(([label, act]) => (
            <Button key={label} look="text-button" onClick={act}>
              {label}
            </Button>
          ))}
        </div>
      </section>
      <Pairs pairs={shown.deck.pairs} />
    </DeckLayout>
  );
}
