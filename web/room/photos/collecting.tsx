// What each person sees before a deal while the owner is asking for photos.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { sending } from "#words/artwork";
import * as words from "#words/photos";
import { PHOTO_LIMITS } from "../../../src/games/artwork.ts";
import type { PhotoCard } from "../../decks/photos/cards.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";
import { useWait } from "../../ui/use-wait.ts";
import { upload } from "../send-deck.ts";
import { PhotoEditor } from "./photo-editor.tsx";
import { nameOf, Tile, Tiles } from "./tiles.tsx";
import { type Offered, useOffered } from "./use-offered.ts";

const loadHostDialog = () => import("./host-dialog.tsx");

/** Chosen and not yet sent. They outlast the dialog, which a deal may close. */
const cards = signal<PhotoCard[]>([]);
const unsent = { cards, change: (changed: PhotoCard[]) => (cards.value = changed) };

export default function Collecting({ visit }: { visit: Visit }) {
  const { owning } = visit;
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const HostDialog = useLoadedDialog(owning && isOpen && loadHostDialog, close);
  const offered = useOffered(visit);
  const toOwner = offered[0] ? words.waiting({ count: offered.length }) : words.othersCanAdd;
  return (
    <>
      <p class="note">
        <span role="status">{owning ? toOwner : offered[0] ? words.sent : words.asked}</span>
        <Button look="button small" onClick={() => setIsOpen(true)}>
          {offered[0] ? words.look : words.addPhotos}
        </Button>
      </p>
      {HostDialog && <HostDialog visit={visit} onClose={close} />}
      {isOpen && !owning && <OfferDialog visit={visit} offered={offered} onClose={close} />}
    </>
  );
}

function OfferDialog({ visit: { session }, offered, onClose }: { visit: Visit; offered: Offered; onClose(): void }) {
  const [isSending, wait] = useWait();

  async function send(): Promise<boolean> {
    const sent = cards.peek();
    const isSent = await upload(session, { type: "offer-photos", photos: sent.map(({ photo }) => photo) });
    if (isSent) unsent.change(cards.peek().filter((card) => !sent.includes(card)));
    return isSent;
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.hostSeesFirst}</p>
      {offered[0] && (
        <>
          <h3 class="eyebrow">{words.sent}</h3>
          <Tiles label={words.sent}>
            {offered.map(({ face }, place) => (
              <li key={face}>
                <Tile
                  face={face}
                  label={nameOf(face, place)}
                  onTakeOut={() => session.send({ type: "take-out", face })}
                />
              </li>
            ))}
          </Tiles>
        </>
      )}
      <PhotoEditor deck={unsent} most={PHOTO_LIMITS.waitingOfOne - offered.length}>
        {cards.value[0] && (
          <Button look="button primary" onClick={() => wait(send, (isSent) => isSent && onClose())}>
            {isSending ? sending : words.send}
          </Button>
        )}
      </PhotoEditor>
    </Dialog>
  );
}
