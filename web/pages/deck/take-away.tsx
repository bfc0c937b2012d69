// The ways in which a deck, or one of its lessons, leaves the page: a link, a file, and paper.

import { useMemo } from "preact/hooks";
import words from "#words/deck";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { writeCsv } from "../../decks/csv.ts";
import { linkOf } from "../../decks/link.ts";
import type { DeckRevision } from "../../decks/revision.ts";
import { saveFile } from "../../device/save-file.ts";
import { useInviteOrigin } from "../../session/invites.ts";
import { Button } from "../../ui/buttons.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { usePrintedCards } from "./print.tsx";

export function TakeAway({ shared, isLesson }: { shared: DeckRevision; isLesson?: boolean }) {
  const { deck } = shared;
  const origin = useInviteOrigin();
  const canBePlayed = deck.pairs.length >= DECK_LIMITS.leastPairs;
  const link = useMemo(() => (canBePlayed ? linkOf(shared) : null), [shared.revision]);
  usePrintedCards(deck);
  return (
    <>
      {link ? (
        <ShareButton
          key={link}
          label={isLesson ? words.shareLesson : words.shareLink}
          look="button"
          content={{ url: `${origin}/deck#${link}` }}
          copied={isLesson ? words.lessonCopied : words.copied}
        />
      ) : (
        canBePlayed && !deck.artwork && <p class="quiet">{deck.lessons ? words.shareByLesson : words.shareAsFile}</p>
      )}
      <div class="row">
        {!deck.artwork && (
          <Button look="button small" onClick={() => saveFile(`${deck.title}.csv`, "text/csv", writeCsv(deck))}>
            {words.saveCsv}
          </Button>
        )}
        <Button look="button small" onClick={() => print()}>
          {words.print}
        </Button>
      </div>
    </>
  );
}
