// Photos are private. Everyone inside a room may see those in its deck, so the door is where they are guarded: for as
// long as there are any, the room is locked, only its owner lets anyone in, and nobody gets in unseen.
import {
  type Artworks,
  artworkFaces,
  artworkFor,
  hasPhotos,
  isPhoto,
  newFace,
  PHOTO_LIMITS,
} from "../games/artwork.ts";
import type { ClientMessage } from "../protocol/client-messages.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { OfferRequest } from "../protocol/requests.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { addArtwork, facesIn, heldArtwork } from "./artwork.ts";
import { setDeck, takeOut } from "./deck.ts";
import { findMember, isAround, isRemoved, people } from "./members.ts";
import { newSecret, type Person, type Room, type World } from "./room.ts";

export type DeckCommand = Extract<ClientMessage, { type: "set-deck" }> & { artwork?: Artworks | undefined };

/** Sets the deck, with whatever artwork of its own came with it. */
export function setOwnDeck(room: Room, owner: Person, command: DeckCommand, world: World): Room | Refusal {
  const { deck, history, artwork = {} } = command;
  const faces = deck ? artworkFaces(deck) : [];
  if (faces.filter(isPhoto).length > PHOTO_LIMITS.inDeck)
    return refuse("bad-deck", "too-many-photos", { most: PHOTO_LIMITS.inDeck });
  const set = setDeck(addArtwork(room, artworkFor(faces, artwork), owner.id), deck, history);
  return "reason" in set || !deck || !hasPhotos(deck) ? set : lockedForPhotos(set, world);
}

export function collectPhotos(room: Room, collects: boolean, world: World): Room {
  if (collects === Boolean(room.photos?.collects)) return room;
  const locked = collects ? lockedForPhotos(room, world) : room;
  return { ...locked, photos: locked.photos && { ...locked.photos, collects } };
}

/** The room names them, so that nobody can put another photo under a name that the host has seen. */
export function offerPhotos(room: Room, sender: Person, offered: OfferRequest["photos"], world: World): Room | Refusal {
  if (!room.photos?.collects) return refuse("photos-off", "not-collecting");
  const waiting = heldArtwork(room).filter(({ face }) => isPhoto(face));
  const { waiting: most, waitingOfOne } = PHOTO_LIMITS;
  if (waiting.filter(({ by }) => by === sender.id).length + offered.length > waitingOfOne)
    return refuse("too-many-photos", "too-many-offered", { most: waitingOfOne });
  if (waiting.length + offered.length > most) return refuse("too-many-photos", "too-many-waiting");
  const artwork = Object.fromEntries(offered.map((photo) => [newFace("photo", world.random), photo]));
  return addArtwork(room, artwork, sender.id);
}

export function withoutPhotos(room: Room): Room {
  return room.photos ? { ...takeOut(room, facesIn(room).filter(isPhoto)), photos: undefined } : room;
}

/** However long the room lasts. */
export function photosEndAt({ photos }: Room): number {
  return photos?.until ?? Infinity;
}

/** What someone offered goes if they are removed. Once there is no photo and none is asked for, the lock is an ordinary one. */
export function followPhotos(before: Room, room: Room): Room {
  const isAsItWas = (["members", "artwork", "photos"] as const).every((part) => before[part] === room[part]);
  if (!room.photos || isAsItWas) return room;
  const unwanted = heldArtwork(room).filter(
    ({ face, by }) => isPhoto(face) && (!findMember(room, by) || isRemoved(room, by)),
  );
  const tidied = takeOut(
    room,
    unwanted.map(({ face }) => face),
  );
  return room.photos.collects || facesIn(tidied).some(isPhoto) ? tidied : { ...tidied, photos: undefined };
}

export function photosView({ photos }: Room): Pick<RoomView, "photos"> {
  return photos ? { photos: { collects: photos.collects } } : {};
}

/**
 * Until now anyone with the code could come in. The owner can see who is on the list, but not who is watching, nor who
 * came and went. So all of those have to knock.
 */
function lockedForPhotos(room: Room, { now, random }: World): Room {
  const until = now + PHOTO_LIMITS.hours * 3_600_000;
  if (room.photos) return { ...room, photos: { ...room.photos, until } };
  const unseen = people(room).flatMap((person) => [isAround(person) ? "" : person.token, person.lentBy ?? ""]);
  const photos = { until, collects: false, keptOut: unseen.filter(Boolean) };
  return { ...room, locked: true, watchPass: newSecret(random), photos };
}
