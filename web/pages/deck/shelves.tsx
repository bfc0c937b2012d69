// What lies beside a new deck: lists that were left unsaved, the kept decks, and the examples.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import words from "#words/deck";
import { artworkFor, hasPhotos } from "../../../src/games/artwork.ts";
import type { Deck } from "../../../src/games/deck.ts";
import { useArtwork } from "../../decks/artwork.ts";
import { draftTable, otherDrafts, ownDrafts, type StoredDraft, takeUp } from "../../decks/drafts.ts";
import { EXAMPLE_DECKS } from "../../decks/examples.ts";
import { encodeDeck } from "../../decks/link.ts";
import { glimpseOf } from "../../decks/list-draft.ts";
import { tellApart } from "../../decks/namesakes.ts";
import type { KeptDeck } from "../../decks/store.ts";
import { SpareOffer } from "../../kept/spare-offer.tsx";
import { LatestReports } from "../../room/report/report-list.tsx";
import { Button } from "../../ui/buttons.tsx";
import { useRead } from "../../ui/use-read.ts";
import { Face } from "./cards.tsx";
import { goTo } from "./deck-layout.tsx";
import styles from "./shelves.module.css";

export function Shelves({ decks }: { decks: KeptDeck[] }) {
  const drafts = useRead(otherDrafts, [draftTable.stamp.value, ownDrafts.value]);
  const onBoxes = () => decks.map(({ deck: { pairs, artwork = {} } }) => artworkFor(pairs[0] ?? [], artwork));
  useArtwork(useMemo(() => Object.assign({}, ...onBoxes()), [decks]));
  if (!drafts) return null;
  return (
    <>
      <Shelf title={words.unsaved}>{drafts.map(draftBox)}</Shelf>
      <Shelf title={words.yourDecks}>
        {decks.map((kept) => deckBox(kept, () => goTo(`/deck/${kept.id}`), tellApart(kept, decks)))}
      </Shelf>
      {decks.some(({ deck }) => !hasPhotos(deck)) && <SpareOffer />}
      <LatestReports />
      <Shelf title={words.examples}>
        {EXAMPLE_DECKS.map((example) => deckBox(example, () => goTo("/deck", undefined, encodeDeck(example))))}
      </Shelf>
    </>
  );
}

function Shelf({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class={clsx("plain-list", styles.shelf)}>{children}</ul>
    </section>
  );
}

function deckBox({ id, deck }: { id: string; deck: Deck }, open: () => void, difference?: string) {
  return (
    <li key={id}>
      <Button look={clsx("button", styles.box)} onClick={open}>
        <span class={styles.fan} aria-hidden="true">
          {deck.pairs[0]?.map((face, side) => (
            <Face key={side} text={face} side={side ? 1 : 0} />
          ))}
        </span>
        <span>
          <b translate={false} dir="auto">
            {deck.title}
          </b>{" "}
          <small>{words.pairs({ count: deck.pairs.length })}</small> {difference && <Typed text={difference} />}
        </span>
      </Button>
    </li>
  );
}

function draftBox(stored: StoredDraft) {
  const { editing, title, list } = stored.draft;
  const open = () => {
    takeUp(stored);
    if (editing) goTo(`/deck/${editing.id}/edit`);
    else scrollTo(0, 0);
  };
  return (
    <li key={stored.key}>
      <Button look={clsx("button", styles.box, styles.draft)} onClick={open}>
        <span>
          <b>{editing ? words.changesTo(editing) : title ? <bdi translate={false}>{title}</bdi> : words.newDeck}</b>{" "}
          <Typed text={glimpseOf(list)} />
        </span>
      </Button>
    </li>
  );
}

function Typed({ text }: { text: string }) {
  return (
    <small class={styles.typed}>
      <bdi translate={false}>{text}</bdi>
    </small>
  );
}
