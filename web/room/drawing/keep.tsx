// Makes a game's drawings a deck on this device.
import * as words from "#words/gallery";
import type { Artworks } from "../../../src/games/artwork.ts";
import { DECK_LIMITS, type Pair } from "../../../src/games/deck.ts";
import type { DrawnPair } from "../../../src/games/drawing.ts";
import type { DeviceDeck } from "../../decks/revision.ts";
import { saveDeck, useKeptDecks } from "../../decks/store.ts";
import { drawingOn, signatureOf } from "../../games/drawings/names.ts";
import { Button } from "../../ui/buttons.tsx";
import { dayOf, describeDay } from "../../ui/calendar.ts";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";

export function KeepButton({ pairs }: { pairs: DrawnPair[] }) {
  const kept = useKeptDecks();
  const [, wait] = useWait();
  if (!kept || pairs.length < DECK_LIMITS.leastPairs) return null;
  const faces = pairs.flatMap(({ pair }) => pair.filter(drawingOn));
  const same = kept.find(({ deck }) => faces.every((face) => deck.artwork?.[face]));
  const keep = () =>
    wait(
      () => saveDeck({ deck: deckOf(pairs) }),
      (saved) => saved || showToast(words.notKept),
    );
  return (
    <>
      {!same && (
        <Button look="button small" onClick={keep}>
          {words.keep}
        </Button>
      )}
      <p class={same ? "note" : "visually-hidden"} role="status">
        {same && <span>{words.keptAs(same.deck)}</span>}
      </p>
    </>
  );
}

/** An artist's id means nothing outside the room, so each drawing is signed with their name. */
function deckOf(drawn: DrawnPair[]): DeviceDeck {
  const [artwork, subjects]: [Artworks, Record<string, string>] = [{}, {}];
  const pairs = drawn.map(({ pair, word }) => {
    const cardOf = (face: string): string => {
      const drawing = drawingOn(face);
      if (!drawing) return word || face;
      const [{ by, ...unsigned }, artist] = [drawing, signatureOf(drawing)];
      artwork[face] = { ...unsigned, ...(artist && { artist }) };
      subjects[face] = word;
      return face;
    };
    return pair.map(cardOf) as Pair;
  });
  return { title: words.deckTitle({ date: describeDay(dayOf(new Date())) }), pairs, subjects, artwork };
}
