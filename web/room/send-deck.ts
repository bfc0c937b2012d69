// Gives a room its deck, or sends it artwork in some other way.
import * as words from "#words/artwork";
import { type Artworks, artworkFaces, artworkFor } from "../../src/games/artwork.ts";
import type { Deck } from "../../src/games/deck.ts";
import type { RoomRequest } from "../../src/protocol/requests.ts";
import { putAtHand } from "../decks/artwork.ts";
import { forTable } from "../decks/for-table.ts";
import { latestDeck } from "../decks/photos/photo-deck.ts";
import { historyOf } from "../decks/progress.ts";
import { pause, request } from "../session/artwork.ts";
import { type Session, translateRefusal } from "../session/session.ts";
import type { Visit } from "../session/visit.ts";
import { showToast } from "../ui/toast.tsx";

const TRIES = 4;
const RETRY_AFTER = 1500;

/**
 * Someone who plays alone is dealt on from where this device has got to. A group starts afresh. With no `artwork`, that
 * of this device's deck with the same id is sent. Resolves to whether the room has the deck.
 */
export async function sendDeck({ session, alone }: Visit, deck: Deck | null, artwork?: Artworks): Promise<boolean> {
  const message = { type: "set-deck", deck, ...(deck && alone && { history: historyOf(deck) }) } as const;
  const faces = deck ? artworkFaces(deck) : [];
  if (faces.length === 0) return session.send(message);

  const own = artwork ?? (await latestDeck(deck?.id ?? ""))?.artwork ?? {};
  // With it at hand, this screen does not fetch what it has just sent.
  putAtHand(message, own);
  const inRoom =
    session.room.peek()?.artwork && (await request(session, { type: "get-artwork", have: faces, held: true }));
  const known = inRoom?.type === "artwork" ? [...inRoom.shown, ...inRoom.held.map(({ face }) => face)] : [];
  const lacking = faces.filter((face) => !known.includes(face));
  const isSent = await upload(session, { ...message, artwork: artworkFor(lacking, own) });
  setTimeout(putAtHand, RETRY_AFTER, message, undefined);
  return isSent;
}

/** Sends the deck that a room was opened with as it is now, since its photos can be changed in the lobby. */
export async function sendBrought(visit: Visit, brought: Deck): Promise<boolean> {
  const { id = "" } = brought;
  const deck = await latestDeck(id);
  return sendDeck(visit, deck ? forTable({ id, deck }) : brought, deck?.artwork);
}

/** Says why, if the room does not take it. A phone's socket is often down for a moment after its photo picker has closed. */
export async function upload(session: Session, message: RoomRequest): Promise<boolean> {
  for (let tries = 1; ; tries++) {
    const answer = await request(session, message);
    if (answer && answer.type !== "refused") return true;
    if (answer?.reason !== "not-joined" || tries === TRIES) {
      showToast(answer ? await translateRefusal(answer) : words.notSent);
      return false;
    }
    await pause(RETRY_AFTER);
  }
}
