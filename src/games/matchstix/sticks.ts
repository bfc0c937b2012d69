/** From (x, y) to (x + 1, y) if "h", or to (x, y + 1) if "v". Y grows downwards. */
export type Stick = [x: number, y: number, direction: "h" | "v"];

export type Point = [x: number, y: number];

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function sameStick(one: Stick, other: Stick): boolean {
  return one[0] === other[0] && one[1] === other[1] && one[2] === other[2];
}

export function includesStick(sticks: Stick[], stick: Stick): boolean {
  return sticks.some((other) => sameStick(other, stick));
}

export function without(sticks: Stick[], stick: Stick): Stick[] {
  return sticks.filter((other) => !sameStick(other, stick));
}

export function ends([x, y, direction]: Stick): [Point, Point] {
  return [[x, y], direction === "h" ? [x + 1, y] : [x, y + 1]];
}

export function middle([x, y, direction]: Stick): Point {
  return direction === "h" ? [x + 0.5, y] : [x, y + 0.5];
}

/** Whether two sticks share an end: then their middles are one step apart, in line or round a corner. */
export function touches(one: Stick, other: Stick): boolean {
  const across = Math.abs(one[0] - other[0] + (one[2] === other[2] ? 0 : one[2] === "h" ? 0.5 : -0.5));
  const down = Math.abs(one[1] - other[1] + (one[2] === other[2] ? 0 : one[2] === "v" ? 0.5 : -0.5));
  const sideBySide = one[2] === other[2] && (one[2] === "h" ? down : across) > 0;
  return across + down === 1 && !sideBySide;
}

export function isConnected(sticks: Stick[]): boolean {
  const reached = sticks.slice(0, 1);
  for (const stick of reached) {
    for (const other of sticks) if (touches(stick, other) && !reached.includes(other)) reached.push(other);
  }
  return reached.length === sticks.length;
}

/** Every empty place that shares an end with one of the sticks. */
export function placesBeside(sticks: Stick[]): Stick[] {
  const places: Stick[] = [];
  const known = new Set(sticks.map((stick) => keyOf(stick[0], stick[1], stick[2])));
  function add(x: number, y: number, direction: Stick[2]): void {
    const key = keyOf(x, y, direction);
    if (!known.has(key)) places.push([x, y, direction]);
    known.add(key);
  }
  for (const end of sticks.flatMap(ends)) {
    add(end[0], end[1] - 1, "v");
    add(end[0] - 1, end[1], "h");
    add(end[0], end[1], "h");
    add(end[0], end[1], "v");
  }
  return places;
}

/** Differs for any two places near one figure. */
function keyOf(x: number, y: number, direction: Stick[2]): number {
  return x * 64 + y * 2 + (direction === "h" ? 0 : 1);
}

export function boundsOf(sticks: Stick[]): Bounds {
  let left = Number.POSITIVE_INFINITY;
  let top = left;
  let right = -left;
  let bottom = -left;
  for (const stick of sticks) {
    left = Math.min(left, stick[0]);
    top = Math.min(top, stick[1]);
    right = Math.max(right, stick[0] + (stick[2] === "h" ? 1 : 0));
    bottom = Math.max(bottom, stick[1] + (stick[2] === "v" ? 1 : 0));
  }
  return { left, top, width: right - left, height: bottom - top };
}
