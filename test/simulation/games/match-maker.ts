export const goesRoundTheTable = true;

export const shorten = (options) => ({ ...options, level: "easy" });

export function sumsHold({ columns, rows, gone, up, scores, result }, { cards }) {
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
    up.every(({ card, picture }) => cards[card] === picture) &&
    (result !== null) === (taken.length === cards.length) &&
    (result?.places ?? []).every(({ member, score }) => score === pairsOf(member))
  );
}

export function secrets({ cards, up, gone }) {
  const shown = new Set([...up, ...gone].map((card) => cards[card]));
  return cards.filter((picture) => !shown.has(picture));
}

export function disguise(state) {
  const isShown = (card) => state.up.includes(card) || state.gone.includes(card);
  return { ...state, cards: state.cards.map((picture, card) => (isShown(card) ? picture : "?")) };
}
