// A second opinion on puzzles, which shares no code with the game. It has its own sticks, moves and matching, written
// from the printed rules, and it tries every order of the cards.

/** A stick is its two ends. */
const sticksOfText = (text) =>
  text.match(/.../g).map(([x, y, way]) => [+x, +y, +x + (way === "h" ? 1 : 0), +y + (way === "v" ? 1 : 0)]);

/** The same for a figure wherever it lies, turned or mirrored. */
function nameOf(sticks) {
  const names = [];
  let laid = sticks;
  for (let way = 0; way < 8; way++) {
    laid = laid.map(([a, b, c, d]) => (way === 4 ? [-a, b, -c, d] : [-b, a, -d, c]));
    const left = Math.min(...laid.flatMap(([a, , c]) => [a, c]));
    const top = Math.min(...laid.flatMap(([, b, , d]) => [b, d]));
    names.push(`${laid.map(([a, b, c, d]) => `${a + c - 2 * left}:${b + d - 2 * top}`).sort()}`);
  }
  return names.sort()[0];
}

function isInOnePiece(sticks) {
  const ends = sticks.map(([a, b, c, d]) => [`${a} ${b}`, `${c} ${d}`]);
  const reached = new Set(ends[0]);
  for (const _ of ends) {
    for (const [one, other] of ends) if (reached.has(one) || reached.has(other)) reached.add(one).add(other);
  }
  return ends.flat().every((end) => reached.has(end));
}

const sticksByName = new Map();
const oneMoveFrom = new Map();

function note(sticks) {
  const name = nameOf(sticks);
  if (!sticksByName.has(name)) sticksByName.set(name, sticks);
  return name;
}

/** Lifts each stick in turn, and lays it on every empty place of the grid around the figure. */
function madeFrom(name) {
  if (oneMoveFrom.has(name)) return oneMoveFrom.get(name);
  const sticks = sticksByName.get(name);
  const made = new Set();
  const [startX, startY] = sticks[0];
  for (let x = startX - 6; x <= startX + 6; x++) {
    for (let y = startY - 6; y <= startY + 6; y++) {
      for (const place of [
        [x, y, x + 1, y],
        [x, y, x, y + 1],
      ]) {
        if (sticks.some((stick) => `${stick}` === `${place}`) || !isInOnePiece([...sticks, place])) continue;
        for (const lifted of sticks) {
          const after = sticks.map((stick) => (stick === lifted ? place : stick));
          if (isInOnePiece(after)) made.add(note(after));
        }
      }
    }
  }
  oneMoveFrom.set(name, made);
  return made;
}

const orderings = [[[]]];

/** Every order of the numbers below `count`. */
function ordersOf(count) {
  orderings[count] ??= ordersOf(count - 1).flatMap((order) =>
    Array.from({ length: count }, (_, place) => order.toSpliced(place, 0, count - 1)),
  );
  return orderings[count];
}

/** The orders in which the cards go down with no slip, after one move that matches nothing if it is `quiet`. */
export function ordersThatWork({ figure, cards }, quiet) {
  const start = note(sticksOfText(figure));
  const names = cards.map((card) => note(sticksOfText(card)));
  const starts = quiet ? [...madeFrom(start)].filter((name) => !names.includes(name)) : [start];
  const opens = names.map((name) => starts.some((from) => madeFrom(from).has(name)));
  const leads = names.map((from) => names.map((name) => madeFrom(from).has(name)));
  return ordersOf(cards.length)
    .filter((order) => order.every((card, turn) => (turn === 0 ? opens[card] : leads[order[turn - 1]][card])))
    .map((order) => order.map((card) => cards[card]));
}
