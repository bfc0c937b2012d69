import { expect, onTestFinished, test } from "vitest";
import { gatherIn } from "../scenes/guests.ts";
import { playMatchMaker } from "./support/match-maker.ts";
import {
  button,
  choose,
  hostRoom,
  joinRoom,
  openMenu,
  sees,
  startAndDeal,
  summary,
  tap,
  watchRoom,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const firstSight = (page) =>
  page.evaluate(() => ({
    controls: document.querySelectorAll("button, a[href], input, select, textarea, summary").length,
    scrolls: document.documentElement.scrollHeight > innerHeight,
  }));

test("a set-up has a dozen controls at most and fits a 390 × 664 phone, in each game and mode, with a deck, and after a game", async () => {
  const page = await party.device();
  await page.setViewportSize({ width: 390, height: 664 });
  const code = await hostRoom(page, "Sam");
  const ada = await party.clients.join(code, "Ada");
  async function expectCalm(phrase) {
    await sees(summary(page), phrase);
    const { controls, scrolls } = await firstSight(page);
    expect([controls <= 12, scrolls], `${phrase}: ${controls} controls`).toEqual([true, false]);
  }

  await tap(page, "Start");
  await expectCalm("Take turns");
  await summary(page).click();
  await tap(page, "Use your own cards");
  await page.locator(".deck-picker_choice").last().click();
  await tap(page, "Done");
  await expectCalm("Cards: ");

  await tap(page, "Change game or bots");
  await button(page, "Start").waitFor();
  await choose(page, "Matchstix");
  await tap(page, "Start");
  await expectCalm("1 round");
  await choose(page, "Race");
  await expectCalm("Race");
  await tap(page, "Deal");
  await ada.until(({ game }) => game);
  await party.server.wind(code, 5000);
  await tap(page, "Pause or end the race");
  await tap(page, "End the race");
  await tap(page, "Play again");
  await expectCalm("Race");
});

test("a long name stays whole in a phone's lobby", async () => {
  const page = await party.device();
  await party.clients.join(await hostRoom(page, "Sam"), "Grandmother");
  const lines = (name) => {
    const range = new Range();
    range.selectNodeContents(name);
    return range.getClientRects().length;
  };
  expect(await page.locator("bdi", { hasText: "Grandmother" }).evaluate(lines)).toBe(1);
});

test("a host's menu and next set-up have a dozen controls at most, and the lobby after a game has the games in view", async () => {
  const page = await party.device();
  await page.setViewportSize({ width: 390, height: 664 });
  const code = await hostRoom(page, "Sam");
  const { join, disperse } = await gatherIn(party.clients, code);
  onTestFinished(disperse);
  const ada = await join("Ada");
  await ada.do({ type: "sit-out", member: ada.you, out: true });
  await tap(page, "Add a bot");
  await startAndDeal(page, "Tiny");
  const menu = await openMenu(page);
  await sees(menu, "1 screen is watching");
  expect(await menu.getByRole("button").filter({ hasNotText: "Back to the game" }).count()).toBeLessThanOrEqual(12);
  await tap(menu, "Close");
  await playMatchMaker([page]);
  await tap(page, "Play again");
  await sees(page, "A helping hand for a small child");
  expect(await firstSight(page)).toEqual({ controls: 12, scrolls: false });
  await tap(page, "Back to the final count");
  await tap(page, "Change game or bots");
  const { y, height } = await page.getByRole("group", { name: "Game" }).boundingBox();
  expect(y + height).toBeLessThan((await button(page, "Start").boundingBox()).y);
});

test("the others see what is being chosen, and so does a TV that comes late", async () => {
  const [sam, alex] = [await party.device(), await party.device()];
  const code = await hostRoom(sam, "Sam");
  await joinRoom(alex, code, "Alex");
  await tap(sam, "Start");
  await sees(alex, "Easy Take turns · 30-second clock");
  for (const choice of ["Hard", "Race"]) await choose(sam, choice);
  await sees(alex, "Hard Race");
  await sees(await watchRoom(await party.device(TV), code), "Hard Race");
  await tap(sam, "Change game or bots");
  await sees(alex, /Sam will start when everyone is here.$/);
});

test("a crowd gets a race unless its host insists on turns, and the next small room gets turns", async () => {
  const page = await party.device();
  const code = await hostRoom(page, "Sam");
  await party.clients.join(code, "Ada");
  await tap(page, "Start");
  await sees(summary(page), "Take turns");
  for (const name of "BCDEFG") await party.clients.join(code, name);
  await sees(summary(page), "Race");
  await choose(page, "Take turns");
  await tap(page, "Deal");
  const endAndStart = async () => {
    for (const name of ["Leave", "End this game and stay", "Start"]) await tap(page, name);
  };
  await page.locator("[data-board]").waitFor();
  await endAndStart();
  await sees(summary(page), "Take turns");

  await choose(page, "Race");
  await tap(page, "Deal");
  await button(page, "Deal").waitFor({ state: "detached" });
  await party.clients.join(await hostRoom(page, "Sam"), "Ada");
  await tap(page, "Start");
  await sees(summary(page), "Take turns");
});
