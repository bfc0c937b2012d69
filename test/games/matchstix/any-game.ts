import fc from "fast-check";
import { SKILLS } from "../../../src/games/game.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { VERSIONS } from "../../../src/games/matchstix/types.ts";
import { playWithBots } from "../play.ts";

const anySetting = fc.record({
  options: fc.record({ version: fc.constantFrom(...VERSIONS), open: fc.boolean(), rounds: fc.constantFrom(1, 2) }),
  levels: fc.array(fc.constantFrom(...SKILLS), { minLength: 2, maxLength: 6 }),
  seed: fc.nat(),
  skips: fc.constantFrom(0, 0.2),
  timeouts: fc.constantFrom(0, 0.3),
});

/** Checks whole games of every version, with skipped turns and moves by the clock. */
export function forAnyGame(check, numRuns = 40) {
  const property = fc.property(anySetting, (setting) => {
    const alone = setting.options.version === "solitary";
    check(playWithBots(matchstix, alone ? { ...setting, levels: setting.levels.slice(0, 1), skips: 0 } : setting));
  });
  fc.assert(property, { seed: 55, numRuns });
}
