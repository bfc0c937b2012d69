// How often a small child wins. The memories are assumed, not measured on people. Each player gets only the events and
// their own seat's view.
import { expect, test } from "vitest";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { pick, seeded } from "../../../src/games/random.ts";

const GAMES = 1000;
/** The share of the others' flips that they notice, and the flips in which they forget half of what they know. */
const [CHILD, ADULT] = [
  { notices: 0.4, halfLife: 4 },
  { notices: 0.75, halfLife: 12 },
];

function choose({ columns, rows, gone, up: [first], lit }, known, random) {
  const left = lit ?? [...Array(columns * rows).keys()].filter((card) => !gone.includes(card) && card !== first?.card);
  const remembered = left.filter((card) => known.has(card));
  const isTwinOf = (card, picture) => (other) => other !== card && known.get(other) === picture;
  const sure = first
    ? remembered.find(isTwinOf(first.card, first.picture))
    : remembered.find((card) => remembered.some(isTwinOf(card, known.get(card))));
  const unknown = left.filter((card) => !known.has(card));
  return sure ?? pick(unknown.length > 0 ? unknown : left, random);
}

/** A shared win is split. */
function childsWin(level, adults, help, random) {
  const players = [CHILD, ...Array(adults).fill(ADULT)].map((memory, seat) => ({
    ...memory,
    id: `p${seat}`,
    help: memory === CHILD ? help : 0,
    known: new Map(),
  }));
  const seats = players.map(({ id }) => id);
  let state = matchMaker.deal({ level }, seats, random);
  while (matchMaker.pending(state).kind === "move") {
    const mover = players[state.activeSeat];
    state = matchMaker.withHelp(state, mover, random);
    const step = matchMaker.move(state, { card: choose(matchMaker.view(state, mover.id), mover.known, random) }, false);
    for (const { id, known, notices, halfLife } of players) {
      for (const card of known.keys()) if (random() > 0.5 ** (1 / halfLife)) known.delete(card);
      if (id === mover.id || random() < notices) known.set(step.events[0].card, step.events[0].picture);
    }
    state = step.state.up.length === 2 ? matchMaker.proceed(step.state).state : step.state;
  }
  const winners = matchMaker.pending(state).outcome.places.filter(({ place }) => place === 1);
  return winners.some(({ member }) => member === "p0") ? 1 / winners.length : 0;
}

// The expected shares are those of a model that was written apart from these rules, with 4,000 games for each.
test.each([
  ["tiny", 1, [19, 38, 58]],
  ["easy", 1, [7, 36, 66]],
  ["medium", 1, [1, 39, 79]],
  ["easy", 3, [3, 16, 38]],
])("on %s against %i adults, with no help, a little and a lot, a child wins about %j in 100", (level, adults, due) => {
  const shares = due.map((_, help) => {
    const random = seeded(`${level} ${adults} ${help}`);
    const wins = Array.from({ length: GAMES }, () => childsWin(level, adults, help, random));
    return (100 * wins.reduce((sum, win) => sum + win)) / GAMES;
  });
  for (const [help, share] of shares.entries()) expect(Math.abs(share - due[help]), String(shares)).toBeLessThan(5);
});
