export const goesRoundTheTable = true;

export const shorten = (options) => ({ ...options, level: "easy" });

export function sumsHold({ columns, rows, gone, up, scores, result }, { cards }) {
  const placed = [...gone, ...up.map(({ card }) => card)];
  const pairsWon = scores.reduce((sum, { pairs }) => sum + pairs, 0);
  const pairsOf = (seat) => scores.find(({ member }) => member === seat).pairs;
  return (
    cards.length === columns * rows &&
    new Set(placed).size === placed.length &&
    gone.length === 2 * pairsWon &&
    gone.length === 2 * new Set(gone.map((card) => cards[card])).size &&
    up.length <= 2 &&
    up.every(({ card, picture }) => cards[card] === picture) &&
    (result !== null) === (gone.length === cards.length) &&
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
