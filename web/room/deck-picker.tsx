// The host's choice of cards: our pictures, photos, a deck on this device, or an example.

import { clsx } from "clsx";
import { sending } from "#words/artwork";
import * as words from "#words/deck-picker";
import { EXAMPLE_DECKS } from "../decks/examples.ts";
import { forTable } from "../decks/for-table.ts";
import { tellApart } from "../decks/namesakes.ts";
import type { DeckRevision } from "../decks/revision.ts";
import { useKeptDecks } from "../decks/store.ts";
import type { Visit } from "../session/visit.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useWait } from "../ui/use-wait.ts";
import { usePhotosButton } from "./host/photos-button.tsx";
import { sendDeck } from "./send-deck.ts";
import styles from "./deck-picker.module.css";

interface PickerProps {
  visit: Visit;
  onClose(): void;
}

export default function DeckPicker({ visit, onClose }: PickerProps) {
  const { room } = visit;
  const kept = useKeptDecks();
  const [isSending, wait] = useWait();
  const photos = usePhotosButton(visit, clsx("button", styles.choice), onClose);
  // The examples would move under a finger as the kept decks arrived.
  if (!kept) return null;

  function choice(one: DeckRevision | null, difference?: string) {
    const choose = () => {
      const send = () => sendDeck(visit, one && forTable(one), one?.deck.artwork);
      // Artwork takes a while, and a deal in the meantime would be without it.
      if (one?.deck.artwork) return wait(send, (isSent) => isSent && onClose());
      send();
      onClose();
    };
    const isChosen = one ? one.id === room.deck?.id : !room.deck;
    return (
      <button
        key={one?.id}
        type="button"
        class={clsx("button", styles.choice)}
        aria-current={isChosen}
        onClick={choose}
      >
        <span class={styles.title}>
          <bdi translate={!one}>{one ? one.deck.title : words.pictures}</bdi>{" "}
          {difference && (
            <small class={styles.difference}>
              <bdi translate={false}>{difference}</bdi>
            </small>
          )}
        </span>{" "}
        {one && <small class={styles.size}>{words.pairs({ count: one.deck.pairs.length })}</small>}
      </button>
    );
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {isSending && <p role="status">{sending}</p>}
      {choice(null)}
      {photos.button}
      {photos.dialog}
      <h3 class="eyebrow">{words.yourDecks}</h3>
      {kept.map((deck) => choice(deck, tellApart(deck, kept)))}
      {/* The editor opens in a tab of its own, so that making a deck is not leaving the room. */}
      <a class="text-button" href="/deck" target="_blank" rel="noopener">
        {words.makeOne}
      </a>
      <h3 class="eyebrow">{words.examples}</h3>
      {EXAMPLE_DECKS.map((example) => choice(example))}
    </Dialog>
  );
}
