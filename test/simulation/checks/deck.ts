// A deck's faces: none reaches anyone before a card that has it was turned on their board.
import { GAMES } from "../../../src/games/list.ts";
import { LETTERS } from "../../../src/games/match-maker/log.ts";
import { allBoards } from "../../../src/room/boards/boards.ts";
import { shownOn } from "./face-up.ts";
import { must } from "./must.ts";

const FACE = /«\w+»/g;

export function checkDeck({ after, room, sent }, seen) {
  const { stage } = room;
  const boards = stage.kind === "race" ? allBoards(room).map(({ state }) => state) : stage.state ? [stage.state] : [];
  // Words that are drawn have checks of their own.
  if ((!room.deck && !boards[0]?.deck) || after.room.drawing || boards[0]?.deck?.subjects) return;

  for (const [text, { viewers }] of sent) {
    const faces = text.match(FACE) ?? [];
    for (const viewer of faces.length > 0 ? viewers : []) {
      // What a race's result lists was turned on one board or another.
      const isPrivate = stage.kind === "race" && after.room.phase === "playing";
      const turned = boards.filter(({ seats }) => !isPrivate || seats.includes(viewer)).flatMap(turnedOn);
      must(
        faces.every((face) => turned.includes(face)),
        "no face reaches anyone before its card is turned",
      );
    }
  }
  for (const state of boards.filter(({ deck, seats }) => deck && after.room.members.some(isBotIn(seats)))) {
    const faces = JSON.stringify(seen(GAMES[room.game], state, state.seats[0], "hard")).match(FACE) ?? [];
    const turned = turnedOn(state);
    must(
      faces.every((face) => turned.includes(face)),
      "no face reaches a bot before its card is turned",
    );
  }
}

const isBotIn = (seats) => (member) => member.bot && seats.includes(member.id);

function turnedOn(state) {
  if (state.sets) return shownOn(state);
  const { cards, sides, deck, log } = state;
  return deck ? cards.flatMap((key, card) => (log.includes(LETTERS[card]) ? deck.pairs[key][sides[card]] : [])) : [];
}
