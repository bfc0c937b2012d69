import { clsx } from "clsx";
import { useMemo, useState } from "preact/hooks";
import words from "#words/deck";
import type { Deck } from "../../../src/games/deck.ts";
import { changeDecks, isSavedDeck, savedDecks } from "../../device/decks.ts";
import { EXAMPLE_DECKS } from "../../device/example-decks.ts";
import { decodeDeck, encodeDeck } from "../../links/deck.ts";
import { BrokenLink, useFragment, useTabTitle } from "../../links/link-page.tsx";
import { useInviteOrigin } from "../../session/invites.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { Heading, Logo, Page } from "../../ui/page.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { Face, Pairs } from "./cards.tsx";
import { replaceDraft, undoable } from "./draft.ts";
import { DeckTable, Editor, keep, StartWithDeck } from "./editor.tsx";
import { writeList } from "./reader/list.ts";
import styles from "./deck-page.module.css";

/** `/deck` makes a deck, and lists those on this device. With a fragment it is one deck, yours or anyone's. */
export default function DeckPage() {
  useTabTitle(words.title);
  const fragment = useFragment();
  const deck = useMemo(() => (fragment ? decodeDeck(fragment) : null), [fragment]);
  if (deck && "fault" in deck) return <BrokenLink fault={deck.fault} words={words} />;
  return (
    <Page key={fragment}>
      <div class={clsx("stack", styles.root)}>
        <Link to="/" look={styles.home}>
          <Logo look={styles.logo} />
        </Link>
        {deck ? <OneDeck deck={deck} /> : <EditorAndDecks />}
      </div>
    </Page>
  );
}

function EditorAndDecks() {
  const offer = undoable.value;
  const undo = () => {
    offer?.undo();
    undoable.value = null;
  };
  return (
    <>
      <div role="status" class={styles.undo}>
        {offer && (
          <p class="note">
            <span>{offer.what}</span>
            <Button look="button small" onClick={undo}>
              {words.undo}
            </Button>
          </p>
        )}
      </div>
      <Editor>
        <SavedDecks title={words.yourDecks} decks={savedDecks()} />
        <SavedDecks title={words.examples} decks={EXAMPLE_DECKS} />
      </Editor>
    </>
  );
}

function SavedDecks({ title, decks }: { title: string; decks: Deck[] }) {
  if (decks.length === 0) return null;
  const open = (deck: Deck) => {
    location.hash = encodeDeck(deck);
    scrollTo(0, 0);
  };
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class={clsx("plain-list", styles.shelf)}>
        {decks.map((deck, place) => (
          <li key={place}>
            <Button look={clsx("button", styles.box)} onClick={() => open(deck)}>
              <span class={styles.fan} aria-hidden="true">
                {deck.pairs[0]?.map((face, side) => (
                  <Face key={side} text={face} side={side ? 1 : 0} />
                ))}
              </span>
              <span>
                <b translate={false} dir="auto">
                  {deck.title}
                </b>{" "}
                <small>{words.pairs({ count: deck.pairs.length })}</small>
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function OneDeck({ deck }: { deck: Deck }) {
  const url = `${useInviteOrigin()}/deck#${useMemo(() => encodeDeck(deck), [deck])}`;
  const [isSaved, setIsSaved] = useState(() => isSavedDeck(deck));

  function toEditor(): void {
    location.hash = "";
  }

  function edit(): void {
    replaceDraft({ title: deck.title, ...writeList(deck.pairs), replaces: isSaved ? deck : undefined }, words.replaced);
    toEditor();
  }

  function remove(): void {
    changeDecks([], [deck]);
    undoable.value = { what: words.deleted, undo: () => keep(deck) };
    toEditor();
  }

  return (
    <DeckTable>
      <section class="panel stack">
        <header>
          <Heading>
            <bdi translate={false}>{deck.title}</bdi>
          </Heading>
          <p class={clsx("quiet", styles.caption)} role="status">
            {(isSaved ? words.pairsKept : words.pairs)({ count: deck.pairs.length })}
          </p>
        </header>
        <StartWithDeck deck={deck} />
        <div class="row">
          <ShareButton label={words.shareLink} look="button" content={{ url }} copied={words.copied} />
          {!isSaved && <Button onClick={() => setIsSaved(keep(deck))}>{words.keep}</Button>}
        </div>
        <div class={styles.foot}>
          <Button look="text-button" onClick={edit}>
            {isSaved ? words.edit : words.editCopy}
          </Button>
          {isSaved && (
            <Button look="text-button" onClick={remove}>
              {words.remove}
            </Button>
          )}
          <Button look="text-button" onClick={toEditor}>
            {words.allDecks}
          </Button>
        </div>
      </section>
      <Pairs pairs={deck.pairs} />
    </DeckTable>
  );
}
