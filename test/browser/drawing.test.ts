import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/words/build.js";
import { newArtists } from "../scenes/artists.ts";
import { retime } from "../scenes/wire.ts";
import { activate } from "../scenes/words.ts";
import { doodle } from "../support/doodles.ts";
import { takeWay } from "./support/device.ts";
import { drawOn, drawWord, flick, strokesOn, wordOn } from "./support/drawing.ts";
import { button, choose, enterName, openMenu, sees, seesHeading, tap, watchRoom } from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const SPANISH = readLanguage("es").catalogues;
const inSpanish = (thing) => SPANISH.get("things")[thing.replaceAll(" ", "-")];

/** A phone, and a protocol client that is the same person and so knows their words in English. */
async function phoneOf(client, name, options) {
  const page = await party.device(options);
  const { code } = client.room;
  await page.addInitScript((identity) => history.replaceState({ identity }, ""), { code, token: client.token, name });
  await page.goto(`/join/${code}`);
  return { page, client };
}

test("four phones in two languages draw by touch and play with a TV, while one drops out half way", async () => {
  const host = await party.clients.host("match-maker", "Sam");
  const { code } = host.room;
  const phones = [await phoneOf(host, "Sam")];
  for (const [name, locale] of [["Priya"], ["Ana", "es"], ["José", "es"]]) {
    phones.push(await phoneOf(await party.clients.join(code, name), name, locale && { ...PHONE, locale }));
  }
  const [sam, priya, ana, jose] = phones;
  const tv = await watchRoom(await party.device(TV), code);
  await tap(sam.page, "Start");
  await choose(sam.page, "Draw the cards");
  await choose(sam.page, "2");
  await tap(sam.page, "Start drawing");
  await tap(sam.page, "Stop the clock");
  await seesHeading(tv, "Everyone draws!");

  const words = phones.map(({ client }) => client.prompts.map(({ text }) => text));
  expect(await wordOn(priya.page)).toBe(words[1][0]);
  expect(await wordOn(ana.page)).toBe(inSpanish(words[2][0]));

  await drawOn(priya.page, doodle("snail", 1).slice(0, 1), 4);
  const oneLine = await strokesOn(priya.page);
  await drawOn(priya.page, doodle("snail", 1).slice(1, 2), 4);
  expect(await strokesOn(priya.page)).not.toBe(oneLine);
  await priya.page.reload();
  await tap(priya.page, "Undo");
  await expect.poll(() => strokesOn(priya.page)).toBe(oneLine);

  await ana.page.context().setOffline(true);
  await ana.page.locator(".easel_offline").waitFor();
  expect(await ana.page.locator(".notices_offline").count()).toBe(0);
  await ana.page.context().setOffline(false);

  const artists = newArtists();
  await drawWord(jose.page, artists.strokesFor(words[3][0]).slice(-2));
  await jose.client.until(({ prompts }) => prompts.length === 1);
  jose.client.socket.close();
  await jose.page.close();
  for (const [place, { page }] of [sam, priya, ana].entries()) {
    for (const word of words[place]) await drawWord(page, artists.strokesFor(word).slice(-2));
  }
  await tap(sam.page, "Start the clock");
  await party.server.wind(code, 20_000, [jose.client.you]);
  await choose(sam.page, "Take turns");
  await tap(sam.page, "Deal");
  await host.until(({ game }) => game);

  const bestMove = await artists.lookAtCards(host);
  async function flip() {
    const { game, events } = await host.until(({ game }) => game.status !== "showing-miss" && host);
    const { page } = phones.find(({ client }) => client.you === game.active);
    if (page.isClosed()) return party.server.wind(code, 20_000, [jose.client.you]);
    const card = page.locator(".match-maker-grid_place").nth(bestMove(host).card);
    await page.locator("[data-look=turning]").waitFor({ state: "detached" });
    await activate(card);
    await host.until(() => host.events.length > events.length);
  }
  while (!host.game.reveal) await flip();
  const word = host.game.reveal.word.slice("[word:".length, -1);
  await tv.locator(".drawings-sketch_redrawn").first().waitFor({ state: "attached" });
  expect(await tv.locator(".drawings-reveal figcaption").textContent()).toBe(word);
  expect(await ana.page.locator(".drawings-reveal_word").textContent()).toBe(inSpanish(word));
  await Promise.all([tv, sam.page].map((page) => retime(page, { 4500: 0, 7000: 0 })));
  while (!host.game.result) await flip();

  await tv.locator(".tv-gallery").waitFor();
  await seesHeading(sam.page, "The gallery");
  const hung = await sam.page.locator("figcaption").allTextContents();
  expect(hung.sort()).toEqual([...new Set(words.flat())].sort());
  expect(await sam.page.getByRole("img", { name: /^a drawing by/ }).count()).toBe(7);

  await tap(sam.page, "Keep these cards");
  await sees(sam.page, "Kept among your decks");
  const menu = await openMenu(sam.page);
  await tap(menu, "Take a drawing out");
  await sam.page.getByRole("button", { name: /^a drawing by .?José/ }).click();
  await tap(sam.page, "Take it out for good");
  await expect.poll(() => priya.page.getByRole("img", { name: /^a drawing by/ }).count()).toBe(6);

  await sam.page.goto("/deck");
  await sam.page.getByText(/^Drawings, /).click();
  await tap(sam.page, "Pass and play");
  await sam.page.getByLabel("Player 1").fill("Mum");
  await sam.page.getByLabel("Player 2").fill("Kit");
  await tap(sam.page, "Next");
  await sam.page.getByRole("radio", { name: "Face up" }).click();
  await tap(sam.page, "Deal");
  await button(sam.page, /^a drawing by .?Priya/)
    .first()
    .waitFor();
});

test("two people draw on one tablet with no room on the server, and neither sees the other's word", async () => {
  const page = await party.device({ viewport: { width: 820, height: 1180 }, hasTouch: true });
  await page.goto("/");
  await takeWay(page, "Match Maker", "Pass and play");
  await page.getByLabel("Player 1").fill("Mum");
  await page.getByLabel("Player 2").fill("Kit");
  await tap(page, "Next");
  await choose(page, "Draw the cards");
  await tap(page, "Start drawing");

  await seesHeading(page, /Mum.? draws now/);
  expect(await page.locator(".easel_word").count()).toBe(0);
  await tap(page, "Show my word");
  await flick(page);
  await button(page, "Undo").tap();
  await expect.poll(() => strokesOn(page), { timeout: 5000 }).toBe("");
  const mums = [await drawWord(page), await drawWord(page)];
  await page.reload();
  await tap(page, "Show my word");
  mums.push(await drawWord(page));

  await seesHeading(page, /Kit.? draws now/);
  await tap(page, "Show my word");
  const kits = [await drawWord(page), await drawWord(page), await wordOn(page)];
  await tap(page, "Pass on this word");
  expect(kits.sort()).toEqual(mums.sort());
  await choose(page, "Face up");
  await tap(page, "Deal");
  await button(page, /^a drawing by/)
    .first()
    .waitFor();
  expect(await button(page, /^a drawing by/).count()).toBe(5);
});

test("the home page opens a room that is set to draw, and its game waits for the code that names its cards", async () => {
  const page = await party.device();
  await page.goto("/");
  await takeWay(page, "Host", "Draw the cards");
  await enterName(page, "Sam");
  await tap(page, "Start");
  await button(page, "Start drawing").waitFor();
  const { code, token } = await page.evaluate(() => history.state.identity);
  const people = [await party.clients.join(code, "Sam", token), await party.clients.join(code, "Jo")];
  await tap(page, "Start drawing");
  await Promise.all(people.map((person) => person.until(({ prompts }) => prompts?.[0])));
  await newArtists().drawAll(people);
  await button(page, "Deal").waitFor();

  const network = Promise.withResolvers();
  await page.route("**/assets/board-*.js", (route) => network.promise.then(() => route.continue()));
  await people[0].do({ type: "deal", options: { level: "easy", clock: "off" } });
  const mover = people.find(({ you }) => you === people[0].game.active);
  await page.locator(".page_loading").waitFor();
  await mover.do({ type: "move", turn: people[0].game.turn, move: { card: 0 } });
  network.resolve();
  await page.locator("[aria-label^='A1, a drawing by']").waitFor();
  expect(await page.getByRole("log").textContent()).not.toContain("[drawing:");
});
