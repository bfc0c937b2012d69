import { useEffect, useState } from "preact/hooks";
import { type Artworks, artworkFor, isPhoto } from "../../../src/games/artwork.ts";
import type { ArtworkAnswer } from "../../../src/protocol/requests.ts";
import { allAtHand, useArtwork } from "../../decks/artwork.ts";
import { request } from "../../session/artwork.ts";
import type { Visit } from "../../session/visit.ts";

export type Offered = ArtworkAnswer["held"];

/** The photos that wait for the owner: all of them on the owner's screen, and on any other its own. They are put at hand. */
export function useOffered({ session, room }: Visit): Offered {
  const [{ offered, artwork }, setHeld] = useState<{ offered: Offered; artwork?: Artworks }>({ offered: [] });
  useArtwork(artwork);
  useEffect(() => {
    if (!room.artwork) return setHeld({ offered: [] });
    if (!session.online.value) return;
    let isLatest = true;
    const known = allAtHand();
    request(session, { type: "get-artwork", held: true, have: Object.keys(known) }).then((answer) => {
      if (!isLatest || answer?.type !== "artwork") return;
      const offered = answer.held.filter(({ face }) => isPhoto(face));
      const faces = offered.map(({ face }) => face);
      setHeld({ offered, artwork: artworkFor(faces, { ...known, ...answer.artwork }) });
    });
    return () => {
      isLatest = false;
    };
  }, [room.artwork?.held, session.online.value]);
  return offered;
}
