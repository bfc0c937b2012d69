import { expect, onTestFinished, test } from "vitest";
import { gather, longNames, playOn, playToScores } from "../scenes/guests.ts";
import { PHONE_ON_ITS_SIDE, PHONE_WITH_LARGE_TEXT, resize, SIZES, SMALL_PHONE } from "../scenes/sizes.ts";
import { button, joinRoom, openSettings, places, sees, seesHeading, tap, watchRoom } from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true, realMotion: true });
const TINY = { level: "tiny", clock: "off" };

async function roomOf(names, game = "match-maker") {
  const room = await gather(party.clients, game, names);
  onTestFinished(room.disperse);
  return room;
}

/** A page that is the same person as a protocol client. */
async function phoneOf({ room: { code, members }, token, you }) {
  const page = await party.device();
  const identity = { code, token, name: members.find(({ id }) => id === you).name };
  await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
  await page.goto(`/join/${code}`);
  await button(page, "Room and players").waitFor();
  return page;
}

const standings = (page) =>
  page
    .getByRole("list", { name: "The evening", exact: true })
    .getByRole("listitem")
    .evaluateAll((rows) => rows.map((row) => `${row.querySelector("bdi").textContent} ${row.lastChild.textContent}`));

const piles = (page) =>
  page
    .locator(".pile")
    .evaluateAll((all) =>
      all.map((pile) => [...pile.querySelectorAll("use")].map((use) => use.href.baseVal.split("#")[1])),
    );

/** Notes each reaction: whose mark its track starts from, whether that touches a card, and when one is read out. */
const watchFloats = (page) =>
  page.evaluate(() => {
    window.floats = [];
    window.said = [];
    const meet = (one, other) =>
      one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    new MutationObserver((changes) => {
      for (const track of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (track.matches(".floating-reactions_said")) said.push({ region: track, at: performance.now() });
        if (!track.matches(".floating-reactions")) continue;
        const touched = (selector) =>
          [...document.querySelectorAll(selector)].filter((one) =>
            meet(one.getBoundingClientRect(), track.getBoundingClientRect()),
          );
        const mark =
          track.querySelector(".players_avatar") ??
          touched(".scores_score .players_avatar, .big-screen_nextInLine .players_avatar").pop();
        floats.push({
          reaction: track.querySelector("use").href.baseVal.split("#")[1],
          from: mark?.dataset.mark,
          cards: touched(".match-maker-grid_place, .matchstix-hands_tvHand li").length,
        });
      }
    }).observe(document.body, { childList: true });
  });
const floats = (page) => page.evaluate(() => window.floats);

test("reactions float from their sender on every screen and over no card, unless they are muted or turned off", async () => {
  const room = await roomOf(["Sam", "Alex"]);
  const [sam, alex] = room.people;
  await room.deal({ level: "hard", clock: "off" });
  const [phone, tv] = [await phoneOf(sam), await watchRoom(await party.device(TV), room.code)];
  const waiting = await joinRoom(await party.device(), room.code, "Noor");
  const noor = (await sam.until(({ room }) => room.members[2])).id;
  await Promise.all([phone, tv].map(watchFloats));

  await tap(waiting, "Clap");
  await expect.poll(() => floats(tv)).toEqual([{ reaction: "clap", from: noor, cards: 0 }]);
  await button(phone, "Laugh").press("Enter");
  await expect.poll(async () => (await floats(tv))[1]).toEqual({ reaction: "laugh", from: sam.you, cards: 0 });
  for (const [index, size] of [...SIZES, PHONE_WITH_LARGE_TEXT].entries()) {
    await resize(phone, size);
    await alex.do({ type: "react", reaction: "wow" });
    await expect
      .poll(async () => (await floats(phone))[index + 2])
      .toEqual({ reaction: "wow", from: alex.you, cards: 0 });
  }
  await expect.poll(() => phone.evaluate(() => said[0].region.textContent)).toMatch(/Noor.? claps/);
  const gaps = await phone.evaluate(() => said.slice(1).map(({ at }, before) => at - said[before].at));
  expect(gaps.filter((gap) => gap < 14_000)).toEqual([]);

  await tap(phone, "Hide reactions");
  await phone.reload();
  await button(phone, "Show reactions").waitFor();
  await watchFloats(phone);
  await tap(waiting, "Oops");
  await expect.poll(async () => (await floats(tv)).at(-1).reaction).toBe("oops");
  await tap(phone, "Show reactions");
  await tap(waiting, "Love it");
  await expect.poll(() => floats(phone)).toEqual([{ reaction: "love", from: noor, cards: 0 }]);

  await tap(await openSettings(phone), "Turn reactions off");
  await button(waiting, "Clap").waitFor({ state: "detached" });
});

test("a reaction keeps off the open hands on a TV, which can mute them by its remote", async () => {
  const room = await roomOf(["Sam", "Alex", "Kim"], "matchstix");
  await room.deal({ version: "standard", open: true });
  const tv = await watchRoom(await party.device(TV), room.code);
  await tv.locator(".matchstix-hands_under li").first().waitFor();
  await resize(tv, TV.viewport);
  await watchFloats(tv);
  for (const person of room.people) await person.do({ type: "react", reaction: "wow" });
  await expect.poll(async () => (await floats(tv)).map(({ cards }) => cards)).toEqual([0, 0, 0]);

  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await tv.keyboard.press(key);
  await button(tv, "Show reactions").waitFor();
});

test("someone who watches on a phone can mute reactions and see the review, and is offered nothing of a player's", async () => {
  const room = await roomOf(["Sam", "Alex"]);
  const page = await watchRoom(await party.device(), room.code);
  await button(page, "Hide reactions").waitFor();
  expect(await page.locator(".links button, .reactions button").count()).toBe(1);
  await room.deal(TINY);
  await page.locator(".match-maker-grid_place").first().waitFor();
  await tap(page, "Hide reactions");
  await playToScores(room, [4, 2]);
  await tap(page, "See the last game");
  await sees(page, "Longest streak");
  await tap(page, "Close");
  await button(page, "Show reactions").waitFor();
});

test("an evening: piles, standings, Again!, the last game from the lobby, the crown and a fresh start", async () => {
  const room = await roomOf(["Sam", "Alex", "Kim"]);
  const { host, people } = room;
  await room.deal(TINY);
  await playToScores(room, [1, 3, 2]);
  await room.deal(TINY);
  await playOn(room, ({ gone }) => gone.length === 4);
  const won = people.map(({ you }) => [...host.game.won[host.room.seats.indexOf(you)]]);
  const [sam, kim, tv] = [
    await phoneOf(host),
    await phoneOf(people[2]),
    await watchRoom(await party.device(TV), room.code),
  ];
  expect(won.flat()).toHaveLength(2);
  for (const page of [sam, tv]) await expect.poll(() => piles(page)).toEqual(won);

  await room.deal(TINY);
  await playToScores(room, [0, 2, 4]);
  const sums = ["Alex +2 5 points", "Kim +3 5 points", "Sam +1 2 points"];
  for (const page of [sam, tv]) await expect.poll(() => standings(page), { timeout: 20_000 }).toEqual(sums);
  const heightOf = async (locator) => (await locator.boundingBox()).height;
  expect(await heightOf(tv.getByRole("heading", { name: "Kim wins!" }))).toBeGreaterThan(
    3 * (await heightOf(tv.locator(".invite-card_code"))),
  );
  await tap(kim, "Again!");
  for (const page of [sam, tv]) await sees(page, /Again! ×1 Kim/);

  await tap(sam, "Change game or bots");
  await tap(kim, "See the last game");
  await seesHeading(kim, "You win!");
  expect(await places(kim).locator("bdi").allTextContents()).toEqual(["Kim", "Alex", "Sam"]);
  await kim.getByRole("link", { name: "Watch replay" }).waitFor();
  await sees(kim, "Longest streak");
  await tap(kim, "Close");
  expect(await standings(tv)).toEqual(sums);

  await tap(sam, "Crown the winner");
  for (const page of [kim, tv]) await seesHeading(page, "Alex and Kim win the evening!");
  await tap(sam, "Start afresh");
  await seesHeading(tv, "Match Maker");
  await kim.getByRole("dialog").waitFor({ state: "detached" });
  for (const page of [kim, tv]) expect(await standings(page)).toEqual([]);
});

test("whoever comes last of twenty has their line in view on a small phone", async () => {
  const room = await roomOf(longNames(20));
  await room.deal(TINY);
  await playOn(room);
  const { member } = room.host.game.result.places.at(-1);
  const page = await phoneOf(room.people.find(({ you }) => you === member));
  await room.host.do({ type: "again" });
  await sees(page, "Again! ×1");
  for (const size of [SMALL_PHONE, SIZES[1], PHONE_ON_ITS_SIDE]) {
    await resize(page, size);
    const isOnTop = await places(page)
      .last()
      .evaluate((line) => {
        const { x, width, top, bottom } = line.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => line.contains(document.elementFromPoint(x + width / 2, y)));
      });
    expect(isOnTop, JSON.stringify(size)).toBe(true);
  }
});
