import { expect, test } from "vitest";
import { cardOf } from "../../src/games/matchstix/figures.ts";
import { afterMove, legalMoves } from "../../src/games/matchstix/moves.ts";
import { describeCard } from "../../web/games/matchstix/figure-words.ts";
import { activate } from "../scenes/words.ts";
import { deal, quickestMoveOn, savedRoom, setHidden, takeWay, viewOf } from "./support/device.ts";
import { playMatchMaker } from "./support/match-maker.ts";
import { byClicks, goodMove, hand, log, overhear, play, target } from "./support/matchstix.ts";
import {
  amongMoreChoices,
  button,
  hostRoom,
  joinRoom,
  members,
  places,
  scores,
  sees,
  seesHeading,
  tap,
  useTools,
  useToolsInMenu,
  watchRoom,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
const FAMILY = ["Mum", "Kit", "Lou"];

const curtain = (page) => page.getByRole("button", { name: /Show my cards$/ });
const cardsInPage = (page) => page.locator(".matchstix-hands li, .matchstix-move-list_hand li");
const cardLabels = (page) =>
  page.locator(".matchstix-hands [role=img]").evaluateAll((all) => all.map((one) => one.ariaLabel));
const handOf = ({ hands }, seat) => hands.find(({ member }) => member === seat).cards;
const withoutIsolates = (text) => text.replace(/[\u2066-\u2069]/g, "");

test("three people pass one tablet round, in each game", async () => {
  const page = await party.device(TABLET);
  await page.clock.install();
  await page.goto("/");

  await takeWay(page, "Match Maker", "Pass and play");
  await page.getByLabel("Player 1").fill("Mum");
  await tap(page, "Next");
  await sees(page, "Type at least two names.");
  await page.getByLabel("Player 2").fill("K".repeat(21));
  await tap(page, "Next");
  await sees(page, "That name is too long.");
  await page.getByLabel("Player 2").fill("Kit");
  await tap(page, "Add a player");
  await page.keyboard.type("Lou");
  await tap(page, "Next");
  await seesHeading(page, "Match Maker");
  await amongMoreChoices(page, async (more) => expect(await more.getByRole("radio", { name: "Race" }).count()).toBe(0));
  await deal(page);

  const banners = new Set();
  await playMatchMaker([page], async () => {
    banners.add(await page.locator("h1").textContent());
    const { game } = await viewOf(page);
    if (game.status !== "playing") await page.clock.fastForward(1600);
  });
  expect(FAMILY.filter((name) => ![...banners].some((text) => text.endsWith(`${name}, your turn`)))).toEqual([]);
  expect((await places(page).locator("bdi").allTextContents()).sort()).toEqual([...FAMILY].sort());
  expect(await page.locator(".final-count").textContent()).not.toMatch(/you/i);

  await page.goto("/");
  await takeWay(page, "Matchstix", "Pass and play");
  await tap(page, "Start a new game");
  await seesHeading(page, "Who is playing?");
  expect(await page.locator("input").evaluateAll((all) => all.map(({ value }) => value))).toEqual(FAMILY);
  await tap(page, "Next");
  await deal(page);

  await curtain(page).click();
  await cardsInPage(page).first().waitFor();
  for (const cover of [() => tap(page, "Cover"), () => setHidden(page, true).then(() => setHidden(page, false))]) {
    await cover();
    await curtain(page).click();
    await cardsInPage(page).first().waitFor();
  }
  await page.reload();
  await curtain(page).waitFor();
  await tap(page, "List the moves");
  await page.getByRole("dialog").waitFor();
  expect(await cardsInPage(page).count()).toBe(0);
  await page.keyboard.press("Escape");

  for (let turns = 0; turns <= FAMILY.length; turns++) {
    const { game } = await viewOf(page);
    const mover = game.active;
    const name = FAMILY[game.hands.findIndex(({ member }) => member === mover)];
    await sees(curtain(page), name);
    const move = await quickestMoveOn(page);
    expect([await cardsInPage(page).count(), await target(page, move.from).getAttribute("aria-disabled")]).toEqual([
      0,
      "true",
    ]);
    await activate(curtain(page));
    await expect.poll(() => cardLabels(page), { interval: 20 }).toEqual(handOf(game, mover).map(describeCard));
    for (const stick of [move.from, move.to]) await activate(target(page, stick));
    await expect.poll(async () => (await viewOf(page)).game.turn, { interval: 20 }).toBeGreaterThan(game.turn);
    // The mover's hand stays under their name, and nobody else is called, until they cover it.
    await page.clock.fastForward(10_000);
    await Promise.all([seesHeading(page, `${name}, cover your cards`), sees(page.locator(".matchstix-hands"), name)]);
    expect(await log(page).locator("p").last().textContent()).toMatch(/cover your cards$/);
    expect(await cardLabels(page)).toEqual(handOf((await viewOf(page)).game, mover).map(describeCard));
    expect(await log(page).textContent()).not.toMatch(/\bYou|new card/);
    await activate(button(page, "Cover"));
    await seesHeading(page, "your turn");
  }
});

test("the curtain takes the place of the hand that it covers, and so never comes up where Cover was", async () => {
  const page = await party.device({ viewport: { width: 600, height: 800 }, hasTouch: true });
  await page.goto("/play/matchstix/together");
  for (const seat of [1, 2]) await page.getByLabel(`Player ${seat}`).fill(FAMILY[seat]);
  await tap(page, "Next");
  await deal(page);
  // A miss draws a sixth card, which takes a second row.
  await curtain(page).click();
  const { sticks, hands } = (await savedRoom(page)).stage.state;
  const isMiss = (move) => !hands.flat().includes(cardOf(afterMove(sticks, move)));
  await byClicks(page, legalMoves(sticks).find(isMiss));
  for (const count of [6, 5]) {
    await expect.poll(() => cardsInPage(page).count()).toBe(count);
    const [cover, cards] = [
      await button(page, "Cover").boundingBox(),
      await page.locator(".matchstix-hands").boundingBox(),
    ];
    await tap(page, "Cover");
    expect((await page.locator(".matchstix-curtain").boundingBox()).height).toBeCloseTo(cards.height, -1);
    expect((await curtain(page).boundingBox()).y).toBeGreaterThan(cover.y + cover.height);
    await curtain(page).click();
  }
});

test("a phone with a guest plays beside two others and a TV", async () => {
  const [sam, alex, cy, tv] = await Promise.all([party.device(), party.device(), party.device(), party.device(TV)]);
  const tables = [sam, alex, cy].map(overhear);
  const code = await hostRoom(sam, "Sam", "Matchstix");
  await joinRoom(alex, code, "Alex");
  await Promise.all([joinRoom(cy, code, "Cy"), watchRoom(tv, code)]);

  await tap(alex, "Add a guest on this device");
  for (const name of ["Kat", "Lou"]) {
    await alex.getByLabel("Guest’s name").fill(name);
    await tap(alex, "Add");
    await sees(tv, name);
  }
  await useTools(alex, "Lou", "Remove", "Yes, remove");
  await useTools(alex, "Kat", "Change name");
  await alex.getByLabel("New name").fill("Kit");
  await tap(alex, "Save");
  await tap(alex, "Done");
  await sees(tv, "Kit");
  expect(withoutIsolates(await members(tv).last().textContent())).toBe("KKit guest of Alex");

  await tap(sam, "Start");
  await sees(alex, "is choosing how to play");
  const host = await party.clients.join(code, "", await sam.evaluate(() => history.state.identity.token));
  const kit = host.room.members.at(-1).id;
  await host.do({ type: "deal", options: { version: "standard", clock: 60, youngest: kit } });
  await Promise.all([
    seesHeading(alex, "Kit, your turn"),
    seesHeading(tv, "Kit is moving"),
    sees(scores(tv), "guest of"),
  ]);
  const { deadline } = host.game;
  expect(await cardsInPage(alex).count()).toBe(0);
  await curtain(alex).click();
  await host.until(({ game }) => game.deadline < deadline);

  const [samsTable, alexsTable] = tables;
  expect(tables.map(({ game }) => game.hands.filter(({ cards }) => cards).length)).toEqual([1, 2, 1]);
  await expect.poll(() => cardLabels(alex)).toEqual(handOf(alexsTable.game, kit).map(describeCard));
  await play(alexsTable, byClicks, goodMove({ you: kit, game: alexsTable.game }));
  await seesHeading(sam, "Your turn");
  await play(samsTable, byClicks);
  await seesHeading(alex, "Kit, cover your cards");
  await tap(alex, "Cover");
  await Promise.all([seesHeading(alex, "Alex, your turn"), sees(curtain(alex), "Alex")]);
  expect([await cardsInPage(alex).count(), await cardsInPage(tv).count()]).toEqual([0, 0]);

  // With the guest gone the phone is one person's again, once that person has asked for their cards.
  await useToolsInMenu(sam, "Kit", "Remove", "Yes, remove");
  await Promise.all([seesHeading(alex, /^\S?\s?Your turn/), sees(cy, "The host removed a player.")]);
  expect(await cardsInPage(alex).count()).toBe(0);
  await curtain(alex).click();
  await hand(alex).first().waitFor();
});
