import { expect, test, vi } from "vitest";
import { accessFaults } from "../scenes/access.ts";
import { layoutFaults } from "../scenes/faults.ts";
import { TOURS } from "../scenes/list.ts";
import { LAPTOP_AT_200_PERCENT, nameOf, PHONE, resizeUnseen, SIZES, TV, TV_4K } from "../scenes/sizes.ts";
import { takeTour } from "../scenes/stage.ts";
import { useParty } from "./support/party.ts";

const party = useParty();
vi.setConfig({ maxConcurrency: 3 });

test.concurrent.for(TOURS)("every scene of the %s tour fits every screen, and meets WCAG 2.2 AA", async (tour) => {
  const faults = [];
  let visited = 0;
  await takeTour(tour, party, async ({ name, page, tv }) => {
    for (const size of [...SIZES, tv ? TV_4K : LAPTOP_AT_200_PERCENT]) {
      await resizeUnseen(page, size);
      const found = await layoutFaults(page, tv);
      if (size === (tv ? TV : PHONE)) found.push(...(await accessFaults(page)));
      faults.push(...found.map((fault) => `${name} at ${nameOf(size)}: ${fault}`));
    }
    await resizeUnseen(page, page.viewportSize(), 1);
    visited++;
  });
  expect(faults).toEqual([]);
  expect(visited).toBeGreaterThan(0);
});
