import { BaseSequencer } from "vitest/node";

/** Short files that take long. Vitest judges a file by its size until it has timed it. */
const LONGEST = /\/(scenes|install|simulation)\.test\.ts$/;

/** So that no core is left idle while a long file ends. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}
