// Cards that lie face up: nothing but knowing the words tells which belong together, and no pair is given away.
import { GAMES } from "../../../src/games/list.ts";
import { modeOf } from "../../../src/room/modes/list.ts";
import { disguise } from "../games/match-maker.ts";
import { must } from "./must.ts";

/** Sets in a row whose answers lie beside their questions are no chance once the odds against them are this long. */
const LONGEST_ODDS = 1e9;

/** The faces that have been on show on this board so far. */
export function shownOn({ sets, set, deck }) {
  return sets
    .slice(0, set + 1)
    .flatMap(({ questions, answers }) => [
      ...questions.map((pair) => deck.pairs[pair][0]),
      ...answers.map((pair) => deck.pairs[pair][1]),
    ]);
}

export function checkFaceUp({ room, after }, notes) {
  const boards =
    after.room.phase === "playing"
      ? modeOf(room)
          .states(room)
          .filter(({ sets }) => sets)
      : [];
  const earlier = notes.faceUp && notes.faceUp.deal === room.stage.deal ? notes.faceUp.views : [];
  const views = boards.map((state) => GAMES[room.game].view(state));
  for (const [index, state] of boards.entries()) {
    const [view, before] = [views[index], earlier[index]];
    const disguised = GAMES[room.game].view(disguise(state));
    must(JSON.stringify(view) === JSON.stringify(disguised), "no view depends on which cards belong together");
    const texts = view.faces.map(({ text }) => text);
    const arrived = view.faces.filter(
      (face) => !before?.faces.some(({ card, text }) => card === face.card && text === face.text),
    );
    must(
      view.set !== before?.set || arrived.length === 0,
      "cards come only as a whole new set, so none comes with just its twin",
    );

    const { questions, answers } = state.sets[state.set];
    const playsEveryPair = state.seats.length === 1 || state.deck.subjects;
    must(playsEveryPair || answers.length > questions.length, "in turns, no pair is the only one left");
    const columns = [0, 1].map((side) => texts.filter((_, at) => view.faces[at].card % 2 === side));
    must(
      columns.every((column) => new Set(column).size === column.length),
      "pairs that share a face are never on show together",
    );

    if (!before) checkPlaces(state, notes);
  }
  notes.faceUp = { deal: room.stage.deal, views };
}

function checkPlaces({ sets }, notes) {
  for (const { questions, answers } of sets) {
    for (const [row, pair] of questions.entries()) {
      notes.odds = answers[row] === pair ? (notes.odds ?? 1) * (answers.length - row) : 1;
    }
    must(notes.odds < LONGEST_ODDS, "where a card lies says nothing of its twin");
  }
}
