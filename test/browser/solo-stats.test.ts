import { expect, test } from "vitest";
import { byClicks, dealSolitary, play } from "./support/matchstix.ts";
import { sees, tap, useTools, useToolsInMenu } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

test("alone, time stands still during a pause, and a hint says what becomes of your best", async () => {
  const page = await party.device();
  await page.addInitScript(() => {
    const value = { count: 4, milliseconds: 90_000, endedAt: 1 };
    localStorage.setItem("matchbox:best:matchstix:solitary", JSON.stringify({ version: 1, value }));
  });
  const table = await dealSolitary(page);
  const stats = page.getByRole("list", { name: "Your game" });
  await sees(stats, "4 your best");

  await party.server.wind(table.room.code, 2 * 60_000);
  await useToolsInMenu(page, "Player", "Just watch");
  await expect.poll(() => table.game.status).toBe("paused");
  await party.server.wind(table.room.code, 5 * 60_000);
  await useTools(page, "Player", "I'm back");
  await page.keyboard.press("Escape");
  await expect.poll(() => table.game.status).toBe("playing");

  await tap(page, "Hint");
  await play(table, byClicks);
  await sees(stats, "Hint counts separately");
  await sees(stats, /^2:\d\d time$/);
});
