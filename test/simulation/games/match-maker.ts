export const goesRoundTheTable = true;

export const shorten = (options) => ({ ...options, level: "easy", faceUp: options.faceUp ?? true });

export const sumsHold = (view, state) => (state.sets ? sumsHoldFaceUp(view, state) : sumsHoldFaceDown(view, state));

function sumsHoldFaceUp({ columns, rows, gone, faces, scores, goal, result }, { won }) {
  const pairsWon = scores.reduce((sum, { pairs }) => sum + pairs, 0);
  return (
    new Set([...gone, ...faces.map(({ card }) => card)]).size === columns * rows &&
    pairsWon === new Set(won).size &&
    (result !== null) === (pairsWon === goal)
  );
}

function sumsHoldFaceDown({ columns, rows, gone, up, scores, result }, { cards, deck }) {
  const placed = [...gone, ...up.map(({ card }) => card)];
  const taken = gone.filter((card) => card < cards.length);
  const pairsWon = scores.reduce((sum, { pairs }) => sum + pairs, 0);
  const pairsOf = (seat) => scores.find(({ member }) => member === seat).pairs;
  return (
    cards.length + gone.length - taken.length === columns * rows &&
    new Set(placed).size === placed.length &&
    taken.length === 2 * pairsWon &&
    taken.length === 2 * new Set(taken.map((card) => cards[card])).size &&
    up.length <= 2 &&
    up.every(({ card, picture }) => deck?.subjects || cards[card] === picture) &&
    (result !== null) === (taken.length === cards.length) &&
    (result?.places ?? []).every(({ member, score }) => score === pairsOf(member))
  );
}

/** A drawing has the picture of its place, which is no secret. */
export function secrets({ cards = [], up, gone, deck }) {
  if (deck?.subjects) return [];
  const shown = new Set([...up, ...gone].map((card) => cards[card]));
  return cards.filter((picture) => !shown.has(picture));
}

export function disguise(state) {
  if (state.sets) return pairedOtherwise(state);
  const isShown = (card) => state.up.includes(card) || state.gone.includes(card);
  return { ...state, cards: state.cards.map((picture, card) => (isShown(card) ? picture : "?")) };
}

/** The same faces in the same places, with each answer on show moved on to belong to another question. */
function pairedOtherwise(state) {
  const { questions, answers } = state.sets[state.set];
  const isRevealed = (pair) => state.deck.subjects && state.won.includes(pair);
  const onShow = answers.filter((pair, row) => !state.gone.includes(2 * row + 1) && !isRevealed(pair));
  const nextOf = (pair) => (onShow.includes(pair) ? onShow[(onShow.indexOf(pair) + 1) % onShow.length] : pair);
  const pairs = state.deck.pairs.map((pair) => [...pair]);
  for (const pair of onShow) pairs[nextOf(pair)][1] = state.deck.pairs[pair][1];
  const sets = state.sets.with(state.set, { questions, answers: answers.map(nextOf) });
  return { ...state, sets, deck: { ...state.deck, pairs } };
}
