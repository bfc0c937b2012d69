export const goesRoundTheTable = true;

export const shorten = (options) => ({ ...options, rounds: Math.min(options.rounds ?? 2, 2) });

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function sumsHold(view, { hands, pile, down }) {
  const cards = [...hands.flat(), ...pile, ...down];
  const pointsOf = (seat) => view.scores.find(({ member }) => member === seat).points;
  return (
    cards.length === 55 &&
    new Set(cards).size === 55 &&
    view.pile + sum(view.hands.map(({ count }) => count)) + down.length === 55 &&
    new Set(view.sticks.map(String)).size === 5 &&
    pointsHold(view, down.length - 1) &&
    (view.result?.places ?? []).every(({ member, score }) => score === pointsOf(member))
  );
}

function pointsHold({ version, round, scores, hands }, putDown) {
  const roundIsOver = scores[0].byRound.length === round;
  const thisRound = scores.map(({ points, byRound }) => points - sum(byRound.slice(0, round - 1)));
  if (version === "plus") return sum(thisRound) === putDown && hands.every(({ count }) => count <= 5);
  if (version === "solitary") return hands[0].count === 5 && roundIsOver === (putDown === 49);
  return thisRound.every((points, seat) => points === (roundIsOver ? hands[seat].count : 0));
}

const maySee = (state, held, seat) => state.options.open || held.includes(state.seats[seat]);

export function secrets(state, held) {
  return [...state.pile, ...state.packs, ...state.hands.filter((_, seat) => !maySee(state, held, seat)).flat()];
}

export function disguise(state, held) {
  const blank = (cards) => cards.map(() => "?");
  const hands = state.hands.map((hand, seat) => (maySee(state, held, seat) ? hand : blank(hand)));
  return { ...state, hands, pile: blank(state.pile), packs: blank(state.packs) };
}
