// What drawings and their words are called on this page.

import * as words from "#words/drawn";
import { LANGUAGE } from "#words/language";
import things from "#words/things";
import { type Drawing, thingOn } from "../../../src/games/drawing.ts";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { artworkOf, roomOfArtwork } from "../../decks/artwork.ts";
import { type Player, toPlayers } from "../../ui/players.tsx";

/** A thing that came with a later release stays in English. */
export function nameThing(thing: string): string {
  return things[thing.replace(/ /g, "-") as keyof typeof things] ?? thing;
}

/** One of our things in this page's language, or the host's own word as it was typed. */
export function readWord(face: string, lang?: string): { text: string; lang: string | undefined } {
  const thing = thingOn(face);
  return thing ? { text: nameThing(thing), lang: LANGUAGE } : { text: face, lang };
}

/** A title is typed by a player, as a name is, so a presenter's room hides both or neither. */
export function areTitlesHidden(room: RoomView | null): boolean {
  return Boolean(room?.presenter?.namesHidden);
}

export function drawingOn(face: string): Drawing | undefined {
  const artwork = artworkOf(face);
  if (artwork?.kind !== "drawing") return undefined;
  return artwork.name && areTitlesHidden(roomOfArtwork.value) ? { ...artwork, name: undefined } : artwork;
}

/** The word that has taken the place of a drawing that was taken out, and otherwise the face itself. */
export function faceInPlay(face: string): string {
  return roomOfArtwork.value?.takenOut?.[face] ?? face;
}

/** They go by the name that they have in the room now. */
export function artistOf({ by }: Drawing): Player | undefined {
  const { members = [], former = [] } = roomOfArtwork.value ?? {};
  return toPlayers([...members, ...former].filter(({ id }) => id === by))[0];
}

export function signatureOf(drawing: Drawing): string | undefined {
  return artistOf(drawing)?.name ?? drawing.artist;
}

/** It says nothing of the word, which is the puzzle. */
export function describeDrawing(drawing: Drawing): string {
  const [artist, title] = [signatureOf(drawing), drawing.name];
  if (!artist) return title ? words.drawingCalled({ title }) : words.drawing;
  return title ? words.drawingByCalled({ artist, title }) : words.drawingBy({ artist });
}
