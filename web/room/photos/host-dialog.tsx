// The owner's photos for this room. Nothing leaves the device until they say Use these photos.
import { useState } from "preact/hooks";
import { sending } from "#words/artwork";
import * as words from "#words/photos";
import { hasPhotos, isPhoto, PHOTO_LIMITS } from "../../../src/games/artwork.ts";
import { allAtHand, artworkOf } from "../../decks/artwork.ts";
import { atTheTable, bringDeck, deckBroughtTo } from "../../decks/brought.ts";
import { forTable } from "../../decks/for-table.ts";
import { cardOf, isRepeated } from "../../decks/photos/cards.ts";
import { openPhotoDeck, type PhotoDeck } from "../../decks/photos/photo-deck.ts";
import { type KeptDeck, useKeptDecks } from "../../decks/store.ts";
import { newId } from "../../device/ids.ts";
import { tabStore } from "../../device/storage.ts";
import { everyoneIn, type Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { findPlayer, Name } from "../../ui/players.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { CoveredNote } from "../covered-note.tsx";
import { sendDeck } from "../send-deck.ts";
import { OnceEnough, PhotoEditor } from "./photo-editor.tsx";
import { usePhotosOff } from "./photos-off.ts";
import { nameOf, Tile, Tiles } from "./tiles.tsx";
import { type Offered, useOffered } from "./use-offered.ts";
import styles from "./host-dialog.module.css";

interface HostDialogProps {
  visit: Visit;
  onClose(): void;
  /** The room has the photos as its deck. */
  onUsed?(): void;
}

export default function HostDialog(props: HostDialogProps) {
  const { visit, onClose } = props;
  const { room, session } = visit;
  const kept = useKeptDecks();
  const off = usePhotosOff(visit.place);
  if (!kept) return null;
  const takeAllOut = () => session.send({ type: "take-out" }).then((isDone) => isDone && onClose());
  const isPlaying = room.phase === "playing";
  return (
    <Dialog title={isPlaying ? words.inRoom : words.title} onClose={onClose}>
      {isPlaying ? <InPlay visit={visit} /> : off ? <p>{off}</p> : <Choosing {...props} kept={kept} />}
      {room.photos && (
        <Button look="text-button" onClick={takeAllOut}>
          {words.takeAllOut}
        </Button>
      )}
    </Dialog>
  );
}

function Choosing({ visit, kept, onClose, onUsed = onClose }: HostDialogProps & { kept: KeptDeck[] }) {
  const { room, session, place } = visit;
  const [deck] = useState(() => deckFor(visit, kept));
  const offered = useOffered(visit);
  const [isSending, wait] = useWait();
  const takeOut = (face: string) => room.artwork && session.send({ type: "take-out", face });

  async function use(): Promise<boolean> {
    const chosen = deck.deck();
    if (!(await sendDeck(visit, forTable({ id: deck.id, deck: chosen }), chosen.artwork))) return false;
    bringDeck(atTheTable(room.code), null);
    // An offered photo that was cut again or named has gone in under another face.
    for (const { key, face } of deck.cards.peek())
      if (key !== face && offered.some((one) => one.face === key)) takeOut(key);
    return true;
  }

  const collects = Boolean(room.photos?.collects);
  return (
    <>
      <FromOthers visit={visit} deck={deck} offered={offered} onTakeOut={takeOut} />
      <PhotoEditor deck={deck} most={PHOTO_LIMITS.inDeck} pairs onTakeOut={({ key }) => takeOut(key)}>
        <OnceEnough deck={deck}>
          <Button look="button primary" onClick={() => wait(use, (isUsed) => isUsed && onUsed())}>
            {isSending ? sending : words.use}
          </Button>
        </OnceEnough>
      </PhotoEditor>
      {place === "server" && (
        <>
          <label class={styles.collect}>
            <input
              type="checkbox"
              checked={collects}
              onChange={() => session.send({ type: "collect-photos", collects: !collects })}
            />
            {words.letOthers}
          </label>
          <p class="quiet">{words.goesToRoom}</p>
        </>
      )}
    </>
  );
}

/** The photos that the room has or was opened with, or those last begun in it, or else a new deck. */
function deckFor({ room }: Visit, kept: KeptDeck[]): PhotoDeck {
  const key = `photos:${room.code}`;
  const brought = deckBroughtTo(atTheTable(room.code));
  const begun = tabStore.read(key);
  const chosen = room.deck?.photos ? room.deck.id : brought && hasPhotos(brought) ? brought.id : begun;
  const id = typeof chosen === "string" ? chosen : newId();
  tabStore.write(key, id);
  const opened = kept.find((one) => one.id === id);
  return openPhotoDeck(id, opened, words.untitled);
}

interface FromOthersProps {
  visit: Visit;
  deck: PhotoDeck;
  offered: Offered;
  onTakeOut(face: string): void;
}

function FromOthers({ visit, deck, offered, onTakeOut }: FromOthersProps) {
  // A presenter is no member.
  const [isCovered, setIsCovered] = useState(!visit.me);
  const cards = deck.cards.value;
  const waiting = offered.filter(({ face }) => !cards.some(({ key }) => key === face));
  if (waiting.length === 0) return null;

  function add(chosen: Offered): void {
    for (const { face } of chosen) {
      const [photo, all] = [artworkOf(face), deck.cards.peek()];
      if (photo?.kind !== "photo" || all.length >= PHOTO_LIMITS.inDeck) continue;
      if (isRepeated(all, cardOf(photo, face))) onTakeOut(face);
      else deck.change([...all, cardOf(photo, face)]);
    }
  }

  const mayAdd = !isCovered && cards.length < PHOTO_LIMITS.inDeck;
  return (
    <section class={styles.offered}>
      <h3 class="eyebrow">{words.fromOthers}</h3>
      {visit.me && <p class="quiet">{words.onlyYouSee}</p>}
      {isCovered && <CoveredNote onShow={() => setIsCovered(false)} />}
      <Tiles label={words.fromOthers}>
        {waiting.map((one, place) => (
          <li key={one.face}>
            <Tile
              face={isCovered ? "" : one.face}
              label={nameOf(one.face, place)}
              onTakeOut={() => onTakeOut(one.face)}
            />
            <Name look={styles.maker}>{findPlayer(everyoneIn(visit), one.by)?.name ?? ""}</Name>
            {mayAdd && (
              <Button look="button small" onClick={() => add([one])}>
                {words.add}
              </Button>
            )}
          </li>
        ))}
      </Tiles>
      {mayAdd && waiting[1] && <Button onClick={() => add(waiting)}>{words.addAll}</Button>}
    </section>
  );
}

/** A deck cannot change during a game, but no photo has to stay. */
function InPlay({ visit: { session } }: { visit: Visit }) {
  const faces = Object.keys(allAtHand()).filter((face) => isPhoto(face) && artworkOf(face));
  return (
    <>
      <p>{words.tapToTakeOut}</p>
      <Tiles label={words.inRoom}>
        {faces.map((face, place) => (
          <li key={face}>
            <Tile face={face} label={nameOf(face, place)} onTakeOut={() => session.send({ type: "take-out", face })} />
          </li>
        ))}
      </Tiles>
    </>
  );
}
