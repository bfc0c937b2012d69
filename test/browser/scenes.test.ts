import { expect, test, vi } from "vitest";
import { accessFaults } from "../scenes/access.ts";
import { layoutFaults } from "../scenes/faults.ts";
import { TOURS } from "../scenes/list.ts";
import { secondTapFaults } from "../scenes/second-taps.ts";
import { darkModeFaults, forcedColourFaults, largeTextFaults } from "../scenes/settings.ts";
import { LAPTOP_AT_200_PERCENT, nameOf, resizeUnseen, SIZES, SMALL_WINDOW, TV_4K } from "../scenes/sizes.ts";
import { faultsOfTour } from "../scenes/stage.ts";
import { useParty } from "./support/party.ts";

const party = useParty([SMALL_WINDOW], { brisk: true });
vi.setConfig({ maxConcurrency: 4 });

test.concurrent.for(TOURS)(
  "every scene of the %s tour fits every screen and setting, meets WCAG 2.2 AA, and ignores a second tap",
  async (tour) => {
    const faults = await faultsOfTour(tour, party, async ({ page, tv, size: own }, note) => {
      note("with large text", await largeTextFaults(page));
      for (const size of [...SIZES.filter((one) => one !== own), tv ? TV_4K : LAPTOP_AT_200_PERCENT, own]) {
        await resizeUnseen(page, size);
        note(`at ${nameOf(size)}`, await layoutFaults(page, tv));
      }
      note("to axe", await accessFaults(page));
      note("in dark mode", await darkModeFaults(page));
      note("in forced colours", await forcedColourFaults(page));
      note("when tapped twice", await secondTapFaults(page));
    });
    expect(faults).toEqual([]);
  },
);
