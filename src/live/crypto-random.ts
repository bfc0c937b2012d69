import type { Random } from "../games/random.ts";

/** Chance in a real room: there is no seed to store, or to leak. */
export const cryptoRandom: Random = () => {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return bits / 2 ** 32;
};
