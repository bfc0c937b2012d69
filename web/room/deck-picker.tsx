// The host's choice of cards: our pictures, a deck on this device, or an example.

import { clsx } from "clsx";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/deck-picker";
import type { Deck } from "../../src/games/deck.ts";
import { playableDeck } from "../../src/games/deck-checks.ts";
import { bringDeck, savedDecks } from "../device/decks.ts";
import { EXAMPLE_DECKS } from "../device/example-decks.ts";
import { tabStore, writesByOtherTabs } from "../device/storage.ts";
import type { Visit } from "../session/visit.ts";
import { Dialog } from "../ui/dialog.tsx";
import styles from "./deck-picker.module.css";

interface PickerProps {
  visit: Visit;
  onClose(): void;
}

/** A deck that was brought to the table is chosen without a question. */
export default function DeckPicker(props: PickerProps) {
  const { session } = props.visit;
  const [brought] = useState(() => tabStore.read("deck"));
  useLayoutEffect(() => {
    if (!brought || !session.online.value) return;
    const deck = playableDeck(brought);
    if (deck) session.send({ type: "set-deck", deck });
    bringDeck(null);
    props.onClose();
  }, [session.online.value]);
  return brought ? null : <Decks {...props} />;
}

function Decks({ visit: { session, room }, onClose }: PickerProps) {
  const kept = useMemo(savedDecks, [writesByOtherTabs.value]);

  function choice(deck: Deck | null, index = 0) {
    const isChosen = deck?.title === room.deck?.title && deck?.pairs.length === room.deck?.pairs;
    const choose = () => {
      session.send({ type: "set-deck", deck });
      onClose();
    };
    return (
      <button key={index} type="button" class={clsx("button", styles.choice)} aria-current={isChosen} onClick={choose}>
        <bdi translate={!deck}>{deck ? deck.title : words.pictures}</bdi>{" "}
        {deck && <small>{words.pairs({ count: deck.pairs.length })}</small>}
      </button>
    );
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {choice(null)}
      <h3 class="eyebrow">{words.yourDecks}</h3>
      {kept.map(choice)}
      {/* The editor opens in a tab of its own, so that making a deck is not leaving the room. */}
      <a class="text-button" href="/deck" target="_blank" rel="noopener">
        {words.makeOne}
      </a>
      <h3 class="eyebrow">{words.examples}</h3>
      {EXAMPLE_DECKS.map(choice)}
    </Dialog>
  );
}
