// Drawing the cards: who is told a word, who can fetch a drawing, and how long it all takes.
import { PICTURES } from "../../../src/games/pictures.ts";
import { modeOf } from "../../../src/room/modes/list.ts";
import { must } from "./must.ts";

export function checkDrawing(step, notes, rules) {
  const { before, after, room } = step;
  notes.prompts = room.stage.prompts;
  if (after.room.drawing && after.room.drawing.startedAt !== before.room.drawing?.startedAt) {
    checkSharing(step);
    notes.drawing = { told: new Map(), earlier: Object.keys(fetchedBy(null, room, rules)) };
  }
  if (after.room.drawing || before.room.drawing) checkRound(step, notes.drawing, rules);
  if (after.room.drawing || room.artwork?.count) checkWords(step);
  for (const { by } of room.artwork?.count ? Object.values(fetchedBy(null, room, rules)) : []) {
    must(!step.attendance.isRemoved(by), "whoever is removed takes their drawings with them");
  }
}

const fetchedBy = (person, room, rules) => rules.artworkAnswer(room, person, { held: true }).artwork;

function checkSharing({ after, room: { stage } }) {
  const artistsOf = (word) => new Set(stage.prompts.filter((one) => one.word === word).map(({ artist }) => artist));
  must(
    stage.words.every((_, word) => artistsOf(word).size === 2),
    "each word goes to two different players",
  );
  const shares = after.room.drawing.artists.map(({ of }) => of);
  must(Math.max(...shares) - Math.min(...shares) <= 1, "everyone draws about equally");
}

function checkRound({ before, after, room, now, sockets, sent, attendance, isOutage, silentSince }, notes, rules) {
  const [was, is] = [before.room.drawing, after.room.drawing];
  if (!is) return;
  must(after.room.phase === "table" && after.game === null, "the phase is `table` while the cards are drawn");
  const leftOf = (round) => (round.deadline ? round.deadline - now : round.left);
  const isGivenBack = was?.deadline && (isOutage || silentSince || !is.deadline);
  must(leftOf(is) <= (was && !isGivenBack ? leftOf(was) : 120_000), "drawing takes two minutes at most");
  const isHere = ({ member }) => sockets.some(({ you }) => you === attendance.deviceOf(member));
  must(!is.deadline || is.artists.some(isHere), "the clock stands while no artist can be heard");

  for (const person of [null, ...room.members.filter(({ token }) => token)].slice(0, 10)) {
    must(
      Object.keys(fetchedBy(person, room, rules)).every((face) => notes.earlier.includes(face)),
      "no drawing can be fetched before its round is over",
    );
  }
  for (const { update, viewers } of sent.values()) {
    for (const viewer of update.prompts ? viewers : []) notes.told.set(viewer, update.prompts);
  }
  for (const { you } of sockets.filter((socket) => socket.you)) {
    const isOpen = ({ artist, done }) =>
      !done && attendance.deviceOf(artist) === you && !after.room.members.find(({ id }) => id === artist).out;
    const told = (notes.told.get(you) ?? []).map(({ id }) => id);
    must(
      String(told) === String(room.stage.prompts.filter(isOpen).map(({ id }) => id)),
      "a device has its artists' words",
    );
  }
}

function checkWords({ after, room, sent, attendance }) {
  const { words = [], prompts = [] } = room.stage;
  const boards = modeOf(room)
    .states(room)
    .filter(({ deck }) => deck?.subjects);
  const secret = new Set([...words, ...Object.values(room.rows.get("deck")?.subjects ?? {})].map(textOf));
  const isPrivate = room.stage.kind === "race" && after.room.phase === "playing";

  for (const [text, { update, viewers }] of sent) {
    must(!text.includes('"strokes"'), "no update holds a drawing");
    const said =
      after.room.phase === "over"
        ? []
        : textsIn(update)
            .map(textOf)
            .filter((one) => secret.has(one));
    for (const viewer of said.length > 0 ? viewers : []) {
      const own = prompts.filter(({ artist }) => attendance.deviceOf(artist) === viewer).map(({ word }) => words[word]);
      const seen = boards.filter(({ seats }) => !isPrivate || seats.includes(viewer)).flatMap(wordsShownOn);
      const known = [...own, ...seen, ...Object.values(after.room.takenOut ?? {})].map(textOf);
      must(
        said.every((word) => known.includes(word)),
        "a word reaches only its artists, until its pair is matched",
      );
    }
    const up = boards[0]?.cards ? ((update.board ?? update.game)?.up ?? []) : [];
    must(
      up.every(({ card, picture, side }) => picture === PICTURES[card] && side === 0),
      "nothing but a match tells which two drawings are a pair",
    );
  }
}

/** Those of the pairs that were won, and those that stand in for a drawing. */
function wordsShownOn({ deck, cards, gone, won }) {
  const pairs = cards ? gone.map((card) => deck.pairs[cards[card]]) : won.map((pair) => deck.pairs[pair]);
  return [...pairs.flat().map((face) => deck.subjects[face] ?? face), ...Object.values(deck.pairs).flat()];
}

const textOf = (face) => face.replace(/^\[word:(.+)\]$/, "$1");

function textsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
