// Where photos become cards: chosen several at once, dropped or pasted, and then tapped to be changed.
import type { ReadonlySignal } from "@preact/signals";
import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import * as words from "#words/photos";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { listOf } from "../../../src/words/grammar.ts";
import { useArtwork } from "../../decks/artwork.ts";
import {
  artworkIn,
  cardFrom,
  type FileFault,
  isRepeated,
  type PhotoCard,
  pairsOf,
  withCard,
  withoutCard,
} from "../../decks/photos/cards.ts";
import type { PhotoDeck } from "../../decks/photos/photo-deck.ts";
import { Button } from "../../ui/buttons.tsx";
import { useDroppedFiles } from "../../ui/dropped-files.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { nameOf, Tile, Tiles } from "./tiles.tsx";
import styles from "./photo-editor.module.css";

/** Asked for these, Apple's pickers convert HEIC, which other browsers cannot draw. */
const KINDS = "image/jpeg,image/png,image/webp";
const MOST_FILES_NAMED = 5;

interface Cards {
  cards: ReadonlySignal<PhotoCard[]>;
  change(cards: PhotoCard[]): void;
}

interface PhotoEditorProps {
  deck: Cards;
  most: number;
  /** Whether a photo can be given a word or a partner. */
  pairs?: boolean;
  onTakeOut?(card: PhotoCard): void;
  /** What to do with the cards. It is not shown while some are still being cut. */
  children?: ComponentChildren;
}

export function PhotoEditor({ deck, most, pairs, onTakeOut, children }: PhotoEditorProps) {
  const cards = deck.cards.value;
  const { add, cutting, problems } = useAdding(deck, most);
  const [open, setOpen] = useState<PhotoCard>();
  const [takenOut, setTakenOut] = useState<PhotoCard>();
  useArtwork(useMemo(() => artworkIn(cards), [cards]));
  useDroppedFiles(add, true);

  function put(card: PhotoCard): void {
    const all = deck.cards.peek();
    const isNew = !all.some(({ key }) => key === card.key);
    if (!isRepeated(all, card) && !(isNew && all.length >= most)) deck.change(withCard(all, card));
  }

  function takeOut(card: PhotoCard): void {
    setOpen(undefined);
    if (!cards.includes(card)) return;
    deck.change(withoutCard(cards, card));
    setTakenOut(card);
    onTakeOut?.(card);
  }

  const isEmpty = cards.length + cutting === 0;
  const isStarted = cards.length >= (pairs ? DECK_LIMITS.leastPairs : 1);
  const pairOf = ({ word, partner }: PhotoCard) => word ?? cards.find(({ key }) => key === partner)?.face;
  return (
    <>
      {isEmpty && pairs && (
        <>
          <div class={styles.fan} aria-hidden="true">
            <Tile />
            <Tile />
            <Tile />
          </div>
          <p class={styles.count}>{words.how}</p>
        </>
      )}
      {!isEmpty && <p class={clsx("quiet", styles.hint)}>{words.tapOne}</p>}
      {!isEmpty && (
        <Tiles label={words.title}>
          {cards.map((card, place) => (
            <li key={card.key}>
              <Tile
                face={card.face}
                label={nameOf(card.face, place)}
                pair={pairOf(card)}
                onClick={() => setOpen(card)}
              />
            </li>
          ))}
          {Array.from({ length: Math.min(cutting, most - cards.length) }, (_, place) => (
            <li key={place} aria-hidden="true">
              <Tile />
            </li>
          ))}
        </Tiles>
      )}
      {problems.map((problem, place) => (
        <p key={place} class={clsx("problem", styles.problem)} role="alert">
          {problem}
        </p>
      ))}
      {takenOut && !cards.some(({ key }) => key === takenOut.key) && (
        <p class="note" role="status">
          <span>{words.wasTakenOut}</span>
          <Button look="button small" onClick={() => put(takenOut)}>
            {words.undo}
          </Button>
        </p>
      )}
      {cards.length < most && (
        <FileButton
          label={isEmpty ? words.choose : words.addMore}
          look={isStarted ? "button" : "button primary"}
          several={KINDS}
          onFile={(...files) => add(files)}
        />
      )}
      {isEmpty && <p class={clsx("quiet", styles.hint, styles.withMouse)}>{words.orDrop}</p>}
      {cutting === 0 && children}
      {open && (
        <CardDialog
          key={open.key}
          card={open}
          cards={pairs ? cards : undefined}
          hasRoom={cards.length < most}
          onClose={(changed, next) => {
            put(changed);
            setOpen(next);
          }}
          onTakeOut={() => takeOut(open)}
        />
      )}
    </>
  );
}

/** Cuts one file at a time, since a phone has no memory for a dozen of its own photos. One that fails stops no other. */
function useAdding(deck: Cards, most: number) {
  const [cutting, setCutting] = useState(0);
  const [problems, setProblems] = useState<ComponentChildren[]>([]);
  const queue = useRef(Promise.resolve());

  async function cutAll(files: File[]): Promise<void> {
    const failed: Record<FileFault, string[]> = { cannotDraw: [], cutShort: [] };
    const leftOut = new Set<string>();
    for (const file of files) {
      const card = deck.cards.peek().length < most && (await cardFrom(file));
      const cards = deck.cards.peek();
      if (typeof card === "string") failed[card].push(file.name);
      else if (!card || cards.length >= most) leftOut.add(words.tooMany({ most }));
      else if (isRepeated(cards, card)) leftOut.add(words.repeated);
      else deck.change([...cards, card]);
      setCutting((count) => count - 1);
    }
    const faults = [
      failed.cannotDraw[0] && words.cannotDraw({ files: named(failed.cannotDraw) }),
      failed.cutShort[0] && words.cutShort({ files: named(failed.cutShort) }),
    ];
    setProblems((earlier) => [...earlier, ...faults.filter(Boolean), ...leftOut]);
  }

  function add(files: File[]): Promise<void> {
    setCutting((count) => count + files.length);
    setProblems([]);
    queue.current = queue.current.then(() => cutAll(files));
    return queue.current;
  }

  return { add, cutting, problems };
}

function named(files: string[]): string {
  return listOf(files.slice(0, MOST_FILES_NAMED)) + (files.length > MOST_FILES_NAMED ? "…" : "");
}

/** Says whether there are enough pairs to play, and shows the ways to play once there are. */
export function OnceEnough({ deck, children }: { deck: PhotoDeck; children: ComponentChildren }) {
  const count = pairsOf(deck.cards.value).length;
  const lacking = DECK_LIMITS.leastPairs - count;
  if (count === 0) return null;
  return (
    <>
      <p class={styles.count} role="status">
        {lacking > 0 ? words.needsMore({ count: lacking }) : words.enough({ count })}
      </p>
      {lacking <= 0 && children}
      {deck.isRefused.value && <p class="problem">{words.notKept}</p>}
    </>
  );
}
