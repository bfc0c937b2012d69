import { expect, test } from "vitest";
import { coordinate } from "../../src/games/match-maker/board.ts";
import { deckOf, pairsOnShow } from "../games/match-maker/table.ts";
import { deal, savedRoom } from "./support/device.ts";
import { card, tapCard } from "./support/match-maker.ts";
import { target } from "./support/matchstix.ts";
import {
  button,
  choose,
  hostRoom,
  joinRoom,
  members,
  sees,
  startAndDeal,
  tap,
  useTools,
  useToolsInMenu,
} from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const lights = (page) => page.locator("[data-light=lit]");
const finger = (page) => page.locator(".help-signs_finger");
/** The places that a screen reader would call lit. */
const litPlaces = (page) =>
  page
    .getByRole("button", { description: "Lit up" })
    .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel.slice(0, 2)));

async function setHelp(page, name, amount) {
  await useTools(page, name);
  await choose(page, amount);
  await page.keyboard.press("Escape");
}

test("a host gives a child help, the child's phone alone lights up and remembers it, and the host points", async () => {
  const [gran, child] = [await party.device(), await party.device()];
  const code = await hostRoom(gran, "Gran");
  await joinRoom(child, code, "Mia");
  const tv = await party.clients.watch(code);
  await setHelp(gran, "Mia", "A little");
  await sees(child, "Mia has a helping hand now");
  await sees(members(gran).last(), "helping hand");

  await startAndDeal(gran, "Tiny");
  await tv.until(({ game }) => game);
  while (tv.game.active !== tv.room.members[1].id && !tv.game.result) {
    const { turn, gone } = tv.game;
    const left = [...Array(12).keys()].filter((place) => !gone.includes(place));
    for (const place of left.slice(0, 2)) await tapCard(gran, coordinate(place, 3));
    await tv.until(({ game }) => game.turn > turn);
  }
  await sees(gran, "tap a card to point at it");
  await child.locator(".match-maker-grid_place[aria-disabled=false]").last().click();
  await expect.poll(() => lights(child).count()).toBe(3);
  const lit = await litPlaces(child);
  await sees(child, new RegExp(`among the lit cards: ${lit.join(".+")}`));
  expect([lit.length, await lights(gran).count(), JSON.stringify(tv.messages).includes('"lit"')]).toEqual([
    3,
    0,
    false,
  ]);

  await child.reload();
  await expect.poll(() => litPlaces(child)).toEqual(lit);
  await tapCard(gran, lit[1]);
  await sees(child, `Gran points here: ${lit[1]}`);
  const [hand, pointed] = [await finger(child).boundingBox(), await card(child, lit[1]).boundingBox()];
  expect([hand.x - pointed.x, hand.y - pointed.y].map((gap) => gap > 0 && gap < pointed.width)).toEqual([true, true]);

  await useToolsInMenu(child, "Mia", "Change name");
  await child.getByLabel("New name").fill("Mimi");
  await tap(child, "Save");
  await sees(members(child), "Mimi");
  const next = await party.clients.host();
  await child.goto(`/join/${next.room.code}`);
  await child.getByLabel("Your name").press("Enter");
  await next.until(({ room }) => room.members[1]);
  expect(next.room.members[1]).toMatchObject({ name: "Mimi", help: 1 });
});

test("in Matchstix, a tap on a stick points at it for a helped player", async () => {
  const mia = await party.clients.host("matchstix", "Mia");
  await mia.do({ type: "set-help", member: mia.you, help: 1 });
  const gran = await joinRoom(await party.device(), mia.room.code, "Gran");
  await mia.do({ type: "start" });
  await mia.do({ type: "deal", options: { version: "plus", youngest: mia.you } });
  await sees(gran, "tap a stick to point at it");
  await target(gran, mia.game.sticks[3]).tap({ force: true });
  await finger(gran).waitFor();
  await expect.poll(() => mia.messages.find(({ type }) => type === "pointed")?.piece).toBe(3);
});

async function passAndPlay(page, game) {
  await page.goto(`/play/${game}/together`);
  await page.getByLabel("Player 1", { exact: true }).fill("Gran");
  await page.getByLabel("Player 2", { exact: true }).fill("Mia");
  await tap(page, "Next");
}

test("on one tablet, Tiny offers help, a guest's is remembered, and a hidden hand's lights wait for its curtain", async () => {
  const page = await party.device();
  await passAndPlay(page, "match-maker");
  await button(page, "Deal").waitFor();
  expect(await page.locator(".help-offer").count()).toBe(0);
  await choose(page, "Tiny");
  await tap(page, "A helping hand for a small child");
  await page.getByRole("group", { name: "Mia" }).getByRole("radio", { name: "A lot" }).click();
  await tap(page, "Done");

  await passAndPlay(page, "matchstix");
  await button(page, "A helping hand: Mia").waitFor();
  await page.locator(".set-up_line").click();
  await page.getByRole("dialog").getByRole("combobox").last().selectOption({ label: "Mia" });
  await tap(page, "Done");
  await deal(page);
  await page.locator(".matchstix-help_onStick, .matchstix-curtain").first().waitFor();
  expect([(await savedRoom(page)).stage.state.lights.help, await lights(page).count()]).toEqual([2, 0]);
  await page.locator(".matchstix-curtain_lift").click();
  await page.locator(".matchstix-help_onStick").waitFor();
});

test("face up, a card with no twin costs no miss, and a helped game sets no best and is no challenge", async () => {
  const page = await party.device();
  const deck = deckOf(12);
  const mia = await party.clients.host("match-maker", "Mia");
  await mia.do({ type: "set-help", member: mia.you, help: 2 });
  await mia.do({ type: "set-deck", deck });
  await mia.do({ type: "start" });
  const identity = { code: mia.room.code, token: mia.token, name: "Mia" };
  await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
  await page.goto(`/join/${mia.room.code}`);
  await choose(page, "6");
  await deal(page);
  await mia.until(({ game }) => game);

  const pairs = pairsOnShow(mia.game, deck);
  const spare = mia.game.faces.find((face) => !pairs.flat().includes(face.card));
  await page.locator(`[data-card="${spare.card}"]`).click();
  await sees(page, "This card has no twin here");
  await page.locator(`[data-card="${pairs[0][0]}"]`).click();
  await expect.poll(() => lights(page).count()).toBe(2);
  await page.locator(`[data-card="${pairs[0][1]}"]`).getByText("Lit up").waitFor();
  expect(mia.game.misses).toBe(0);

  await mia.do({ type: "set-help", member: mia.you, help: 0 });
  while (!mia.game.result) {
    const move = { card: pairsOnShow(mia.game, deck)[0][mia.game.up.length] };
    await mia.do({ type: "move", turn: mia.game.turn, move });
  }
  await sees(page.locator(".final-count"), "sets no best");
  const bests = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("best:")));
  expect([bests, await button(page, "Challenge a friend").count()]).toEqual([[], 0]);
  await tap(page, "Review and replay");
  await sees(page, "1 with help");
  await sees(page, "5 without help");
});
