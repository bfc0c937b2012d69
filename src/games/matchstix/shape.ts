import { itemAt } from "../item-at.ts";
import { boundsOf, type Stick } from "./sticks.ts";

/**
 * A number that is the same for sticks of one shape however they lie, and different for any other shape. It is for
 * building tables, which tells hundreds of figures apart: working out each one's card would be much slower.
 */
export function shapeOf(sticks: Stick[]): number {
  const { left, top, width, height } = boundsOf(sticks);
  // Each stick's middle, in half steps from the centre of the figure. Mirroring it is then a change of sign.
  const xs = sticks.map((stick) => 2 * (stick[0] - left) + (stick[2] === "h" ? 1 : 0) - width);
  const ys = sticks.map((stick) => 2 * (stick[1] - top) + (stick[2] === "v" ? 1 : 0) - height);
  const lying = width >= height ? leastPattern(xs, ys, width, height) : Number.POSITIVE_INFINITY;
  const standing = width <= height ? leastPattern(ys, xs, height, width) : Number.POSITIVE_INFINITY;
  return Math.min(lying, standing);
}

/** One bit for each place in the figure's box, and the box's size: the least of the four ways to mirror them. */
function leastPattern(along: number[], across: number[], length: number, breadth: number): number {
  const column = 2 * breadth + 1;
  const centre = length * column + breadth;
  let plain = 0;
  let mirrored = 0;
  let flipped = 0;
  let turned = 0;
  along.forEach((x, index) => {
    const y = itemAt(across, index);
    plain |= 1 << ((centre + x * column + y) >> 1);
    mirrored |= 1 << ((centre - x * column + y) >> 1);
    flipped |= 1 << ((centre + x * column - y) >> 1);
    turned |= 1 << ((centre - x * column - y) >> 1);
  });
  return Math.min(plain, mirrored, flipped, turned) * 64 + length * 8 + breadth;
}
