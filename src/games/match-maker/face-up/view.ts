// A view names a card by its place and its face, and by nothing that its pair shares.
import { itemAt } from "../../item-at.ts";
import { deckView } from "../dealt-deck.ts";
import { revealed } from "../drawn.ts";
import { scoresOf } from "../view.ts";
import { cardsOnShow, pickedCard } from "./rules.ts";
import type { State, View } from "./types.ts";

export function view(state: State): View {
  const { questions, answers } = itemAt(state.sets, state.set);
  const rows = answers.length;
  const onShow = cardsOnShow(state);
  return {
    kind: "match-maker",
    columns: 2,
    rows,
    set: state.set,
    questions: questions.length,
    faces: onShow.map((card) => ({ card, text: pickedCard(state, card).text })),
    gone: [...Array(2 * rows).keys()].filter((card) => !onShow.includes(card)),
    up: state.up.map((card) => pickedCard(state, card)),
    tried: state.tried,
    last: state.last,
    goal: goalOf(state),
    deck: deckView(state.deck, []),
    ...scoresOf(state),
    ...revealed(state, onShow.length === 0),
  };
}

export function goalOf({ sets }: State): number {
  return sets.reduce((sum, { questions }) => sum + questions.length, 0);
}
