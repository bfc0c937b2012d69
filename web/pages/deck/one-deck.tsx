// One deck's own screen: a kept one, or one that came by a link.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import words from "#words/deck";
import { passAndPlay } from "#words/home";
import type { Deck } from "../../../src/games/deck.ts";
import { useArtwork } from "../../decks/artwork.ts";
import { beginAnother } from "../../decks/drafts.ts";
import { linkOf } from "../../decks/link.ts";
import { listOf } from "../../decks/list-draft.ts";
import { progressOf, tallyOf } from "../../decks/progress.ts";
import { type DeckRevision, lessonOf } from "../../decks/revision.ts";
import { deleteDeck, type KeptDeck, saveDeck } from "../../decks/store.ts";
import { succeeds } from "../../device/succeeds.ts";
import { SpareOffer } from "../../kept/spare-offer.tsx";
import { HowFar } from "../../room/how-far.tsx";
import { LatestReports } from "../../room/report/report-list.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Heading } from "../../ui/page.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { Pairs } from "./cards.tsx";
import { Caption, DeckLayout, goTo, playOnDevice, StartWithDeck } from "./deck-layout.tsx";
import { usePages } from "./pager.tsx";
import { type Option, Select } from "./select.tsx";
import { TakeAway } from "./take-away.tsx";
import { offerUndo } from "./undo.tsx";
import styles from "./one-deck.module.css";

const PAIRS_ON_A_PAGE = 60;
const WHOLE_DECK = -1;

export function KeptDeckView({ kept }: { kept: KeptDeck }) {
  const { id, deck } = kept;
  const [, wait] = useWait();
  useArtwork(deck.artwork);
  // People share a page by copying its address, so that holds the deck's link too, if it has one.
  useLayoutEffect(() => {
    const link = linkOf(kept);
    succeeds(() => history.replaceState(history.state, "", link ? `#${link}` : location.pathname));
  }, [kept.revision]);

  async function remove(): Promise<void> {
    if (!(await deleteDeck(kept))) return showToast(words.storageRefuses);
    offerUndo({ about: "shelf", what: words.deckDeleted(deck), undo: () => saveDeck({ id, deck }) });
    goTo("/deck", "replaceState");
  }

  const edit: Action = [words.edit, () => goTo(`/deck/${id}/edit`, "replaceState")];
  const actions: Action[] = [...(deck.artwork ? [] : [edit]), [words.remove, () => wait(remove)]];
  return (
    <DeckView
      shown={kept}
      caption={words.pairsKept({ count: deck.pairs.length })}
      actions={actions}
      last={<SpareOffer />}
    />
  );
}

/** `kept` is another revision of the same deck, if this device has one. */
export function LinkedDeckView({ linked, kept }: { linked: DeckRevision; kept: KeptDeck | undefined }) {
  const { deck } = linked;
  const [, wait] = useWait();

  async function keep(revision: DeckRevision | { deck: Deck }, replaced?: KeptDeck): Promise<void> {
    const saved = await saveDeck(revision, replaced);
    if (!saved) return showToast(words.noRoom);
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
        {kept && keepButton(words.replaceYours, linked, kept)}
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
  /** These go above and below the ways to take the deck away. */
  children?: ComponentChildren;
  last?: ComponentChildren;
}

function DeckView({ shown, caption, actions, children, last }: DeckViewProps) {
  const toShelf: Action = [words.allDecks, () => goTo("/deck")];
  const { lessons, languages } = shown.deck;
  const [lesson, setLesson] = useState(WHOLE_DECK);
  const part = useMemo(() => lessonOf(shown, lesson) ?? shown, [shown.revision, lesson]);
  const isLesson = part.id !== shown.id;
  const { shown: pairs, pager, turnTo } = usePages(part.deck.pairs, PAIRS_ON_A_PAGE);
  const tally = useMemo(() => tallyOf(progressOf(shown.id), shown.deck.pairs), [shown.revision]);
  const lessonOptions = lessons?.map(({ name }, at): Option<number> => [at, name]);
  return (
    <DeckLayout>
      <section class="panel stack">
        <header>
          <Heading>
            <bdi translate={false}>{shown.deck.title}</bdi>
          </Heading>
          <Caption role="status">{caption}</Caption>
        </header>
        <HowFar tally={tally} />
        <StartWithDeck choose={() => shown} />
        {shown.deck.artwork && <Button onClick={() => playOnDevice(shown, "together/deck")}>{passAndPlay}</Button>}
        {children}
        {lessonOptions && (
          <Select
            label={words.lessonToTake}
            value={isLesson ? lesson : WHOLE_DECK}
            options={[[WHOLE_DECK, words.wholeDeck], ...lessonOptions]}
            isTyped
            onChange={(at) => {
              setLesson(at);
              turnTo(0);
            }}
          />
        )}
        <TakeAway shared={part} isLesson={isLesson} />
        {last}
        <LatestReports deck={shown.id} />
        <div class={styles.foot}>
          {[...actions, toShelf].map(([label, act]) => (
            <Button key={label} look="text-button" onClick={act}>
              {label}
            </Button>
          ))}
        </div>
      </section>
      <div class="stack">
        <Pairs pairs={pairs} languages={languages} />
        {pager}
      </div>
    </DeckLayout>
  );
}
