// A round of drawing, from the words going out to the deck that the drawings make.
import { isPhoto, newFace } from "../../games/artwork.ts";
import type { Pair } from "../../games/deck.ts";
import { DRAWING_LIMITS, type Drawing, givesAway, type Stroke, thingOn } from "../../games/drawing.ts";
import type { MemberId } from "../../games/game.ts";
import { itemAt } from "../../games/item-at.ts";
import { GAMES } from "../../games/list.ts";
import type { Random } from "../../games/random.ts";
import { DRAWN_TITLE } from "../../protocol/drawing.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { cleanText, fitsIn, isBlank } from "../../words/typed.ts";
import { addArtwork, artworkIn } from "../artwork.ts";
import { isOwner, ONLY_THE_OWNER } from "../attendance/host.ts";
import { takeOut, withDeck } from "../deck.ts";
import { findMember, isRemoved, seatOf } from "../members.ts";
import { type DrawingRound, isSame, newSecret, type Person, phaseOf, type Room, type World } from "../room.ts";
import { candidates } from "../seating.ts";
import { shareOut } from "./share-out.ts";
import { chooseWords, hasOwnDrawings } from "./words.ts";

export type DrawingRoom = Room<DrawingRound>;

export const NOT_DRAWING = refuse("wrong-phase", "not-drawing");

export function isDrawing(room: Room): room is DrawingRoom {
  return room.stage.kind === "drawing";
}

export function startDrawing(room: Room, host: Person, pairs: number, { now, random }: World): Room | Refusal {
  // The drawings will replace the room's deck.
  if (room.deck && !hasOwnDrawings(room) && !isOwner(room, host)) return ONLY_THE_OWNER;
  const phase = phaseOf(room);
  if (phase === "lobby") return refuse("wrong-phase", "not-started");
  if (phase === "playing") return refuse("wrong-phase", "already-playing");
  if (isDrawing(room)) return refuse("wrong-phase", "already-drawing");
  if (!GAMES[room.game].takesDecks) return refuse("wrong-phase", "nothing-to-draw");
  const artists = candidates(room).flatMap(({ id, skill }) => (skill ? [] : id));
  if (artists.length < 2) return refuse("too-few-players", "too-few-artists");

  const { room: supplied, words, title = DRAWN_TITLE, lang } = chooseWords(room, pairs, random);
  const prompts = shareOut(pairs, artists, random).flatMap((two, word) =>
    two.map((artist) => ({ id: newSecret(random), artist, word })),
  );
  const stage: DrawingRound = {
    kind: "drawing",
    artists: artists.filter((id) => prompts.some(({ artist }) => artist === id)),
    words,
    title,
    lang,
    prompts,
    startedAt: now,
    pausedBy: null,
    clock: { until: now + DRAWING_LIMITS.seconds * 1000 },
  };
  return { ...supplied, stage, notice: null, hitMoveLimit: false };
}

interface Answer {
  prompt: string;
  /** None is a pass. */
  strokes: Stroke[];
  name?: string | undefined;
}

/** A second answer replaces the first. Until the round ends, a drawing is in a row that nobody can fetch. */
export function answerPrompt(room: Room, sender: MemberId, { prompt: id, strokes, ...titled }: Answer): Room | Refusal {
  if (!isDrawing(room)) return NOT_DRAWING;
  const { prompts, words } = room.stage;
  const prompt = prompts.find((one) => one.id === id && seatOf(room, one.artist).holder === sender);
  if (!prompt) return refuse("not-your-turn", "not-your-word");
  const [name, word] = [cleanText(titled.name ?? ""), itemAt(words, prompt.word)];
  const { nameCharacters: most, nameBytes } = DRAWING_LIMITS;
  if (!fitsIn(name, most, nameBytes)) return refuse("bad-name", "name-too-long", { most });
  if (givesAway(name, thingOn(word) ?? word)) return refuse("bad-name", "title-tells");

  const drawing: Drawing | undefined =
    strokes.length > 0 ? { kind: "drawing", strokes, by: prompt.artist, ...(!isBlank(name) && { name }) } : undefined;
  const key = keyOf(prompt);
  const rows = isSame(drawing, room.rows.get(key)) ? room.rows : room.rows.withRows([[key, drawing]]);
  const answered = prompts.map((one) => (one === prompt ? { ...one, done: true as const } : one));
  return { ...room, rows, stage: prompt.done ? room.stage : { ...room.stage, prompts: answered } };
}

/**
 * Ends any round, and makes what was drawn the room's deck. A drawing with no twin is paired with its word. With no
 * drawing at all, the deck stays as it was.
 */
export function finishDrawing(room: Room, random: Random): Room {
  if (!isDrawing(room)) return room;
  const { prompts, words, title, lang } = room.stage;
  const made = prompts.flatMap((prompt) => {
    const drawing = !isRemoved(room, prompt.artist) && room.rows.get<Drawing>(keyOf(prompt));
    return drawing ? { ...prompt, drawing, face: newFace("drawing", random) } : [];
  });
  const cleared: Room = { ...room, stage: { kind: "table" }, rows: room.rows.without(prompts.map(keyOf)) };
  if (made.length === 0) return cleared;

  const pairs = words.flatMap((word, place): Pair[] => {
    const [one, other = word] = made.flatMap((card) => (card.word === place ? card.face : []));
    return one ? [[one, other]] : [];
  });
  const subjects = Object.fromEntries(made.map(({ face, word }) => [face, itemAt(words, word)]));
  const stocked = made.reduce((to, { face, drawing, artist }) => addArtwork(to, { [face]: drawing }, artist), cleared);
  const deck = { title, pairs, subjects, ...(lang && { languages: [lang, lang] as [string, string] }) };
  return withDeck(stocked, deck);
}

/** Whoever is removed takes their drawings with them. */
export function followArtists(before: Room, room: Room): Room {
  if (before.members === room.members || !room.artwork?.count) return room;
  const isUnwanted = (by: MemberId) => findMember(room, by) && isRemoved(room, by);
  const theirs = artworkIn(room).filter(({ face, by }) => !isPhoto(face) && isUnwanted(by));
  return theirs.length > 0
    ? takeOut(
        room,
        theirs.map(({ face }) => face),
      )
    : room;
}

function keyOf({ id }: { id: string }): string {
  return `sketch:${id}`;
}
