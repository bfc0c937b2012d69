// Where anyone but the owner chooses photos, and sends them for the owner to look at.
import { sending } from "#words/artwork";
import * as words from "#words/photos";
import { PHOTO_LIMITS } from "../../../src/games/artwork.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { upload } from "../send-deck.ts";
import { PhotoEditor } from "./photo-editor.tsx";
import { nameOf, Tile, Tiles } from "./tiles.tsx";
import { unsent } from "./unsent.ts";
import type { Offered } from "./use-offered.ts";

interface OfferDialogProps {
  visit: Visit;
  offered: Offered;
  onClose(): void;
}

export default function OfferDialog({ visit: { session }, offered, onClose }: OfferDialogProps) {
  const { cards } = unsent;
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
