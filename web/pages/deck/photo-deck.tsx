// A deck of photos. Its own screen is its editor, since every change is kept at once.
import { clsx } from "clsx";
import { useMemo, useState } from "preact/hooks";
import words from "#words/deck";
import { move, passAndPlay } from "#words/home";
import * as photoWords from "#words/photos";
import { PHOTO_LIMITS } from "../../../src/games/artwork.ts";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { cleanFace } from "../../../src/games/deck-checks.ts";
import { isBlank } from "../../../src/words/typed.ts";
import { openPhotoDeck } from "../../decks/photos/photo-deck.ts";
import type { KeptDeck } from "../../decks/store.ts";
import { OnceEnough, PhotoEditor } from "../../room/photos/photo-editor.tsx";
import { usePhotosOff } from "../../room/photos/photos-off.ts";
import { Button } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Heading } from "../../ui/page.tsx";
import { Caption, goTo, playOnDevice, StartWithDeck } from "./deck-layout.tsx";
import { usePrintedCards } from "./print.tsx";
import { offerUndo } from "./undo.tsx";
import styles from "./photo-deck.module.css";

export function PhotoDeckView({ id, kept }: { id: string; kept: KeptDeck | undefined }) {
  const [photos] = useState(() => openPhotoDeck(id, kept, photoWords.untitled));
  const [cards, title] = [photos.cards.value, photos.title.value];
  const deck = useMemo(photos.deck, [cards, title]);
  const off = usePhotosOff();
  usePrintedCards(deck);

  function remove(): void {
    photos.change([]);
    const undo = () => {
      photos.change(cards);
      return true as const;
    };
    offerUndo({ about: "shelf", what: words.deckDeleted(deck), undo });
    goTo("/deck", "replaceState");
  }

  const link = (label: string, act: () => void) => (
    <Button look="text-button" onClick={act}>
      {label}
    </Button>
  );
  return (
    <section class={clsx("panel stack", styles.root)}>
      <header>
        <Heading>{photoWords.title}</Heading>
        <Caption>{off ?? photoWords.staysHere}</Caption>
      </header>
      <PhotoEditor deck={photos} most={PHOTO_LIMITS.inDeck} pairs>
        <OnceEnough deck={photos}>
          {!off && <StartWithDeck choose={() => ({ id, deck: photos.deck() })} />}
          <div class="row">
            <Button onClick={() => playOnDevice({ id, deck }, "together/deck")}>{passAndPlay}</Button>
            {off && <Button onClick={() => playOnDevice({ id, deck }, "deck")}>{words.playAlone}</Button>}
          </div>
          <label>
            <span class="eyebrow">{words.name}</span>
            <input
              class="field"
              dir="auto"
              autocomplete="off"
              autoCorrect="off"
              translate={false}
              maxLength={DECK_LIMITS.titleCharacters}
              defaultValue={title}
              onInput={({ currentTarget: { value } }) =>
                photos.rename(isBlank(cleanFace(value)) ? "" : cleanFace(value))
              }
            />
          </label>
        </OnceEnough>
      </PhotoEditor>
      <div class="links">
        {cards[0] && link(words.print, () => print())}
        {cards[0] && link(move, () => navigate("/move"))}
        {cards[0] && link(words.remove, remove)}
        {link(words.allDecks, () => goTo("/deck"))}
      </div>
    </section>
  );
}
