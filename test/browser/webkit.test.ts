// One window of WebKit, the size of a phone, with protocol clients as the other players.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { middle } from "../../src/games/matchstix/sticks.ts";
import { layoutFaults } from "../scenes/faults.ts";
import { bestFlip, bestStick, gather, playOn } from "../scenes/guests.ts";
import { dealRace, endCount, raceTo } from "../scenes/racers.ts";
import { comeToRest, PHONE } from "../scenes/sizes.ts";
import { cameraFile, lookAt, UPRIGHT } from "../support/camera.ts";
import { clientsOf } from "../support/client.ts";
import { startServer } from "../support/server.ts";
import { launchWebKit } from "../support/webkit.ts";

let server = null;
let page = null;

describe.runIf(process.platform === "linux")("in WebKit", () => {
  beforeAll(async () => {
    server = await startServer({ brisk: true });
    page = await launchWebKit();
    await page.resize(PHONE);
  });
  afterAll(() => Promise.all([page?.close(), server?.stop()]));
  afterEach(async () => expect(await page.evaluate(() => sessionStorage.thrown ?? "")).toBe(""));

  test("Match Maker takes flips, keeps the seat and the board through a reload, and follows the game to its end", async () => {
    const { party, sam } = await joinAda("match-maker");
    await party.deal({ level: "tiny", clock: "off" });
    const byPage = () => flip(sam, sam.game);
    await playTurns(party, sam, bestFlip, byPage, ({ up, active }) => up.length === 1 && active === sam.you);
    await page.until(() => !document.querySelector("[data-look=turning]"));
    const before = await cardLabels();
    await reload();
    await page.waitFor(".scores_yours");
    expect(await cardLabels()).toEqual(before);
    await expectToFit();

    await playOn(party);
    expect(await finalScores()).toEqual(party.host.game.result.places.map(({ score }) => score));
    await expectToFit();
  });

  test("Matchstix takes a drag and clicks, and follows the game to its end", async () => {
    const { party, sam } = await joinAda("matchstix");
    await party.deal({ version: "standard", rounds: 1, clock: 0 });
    await page.click("[aria-label='No lesson, thanks']");
    await expectToFit();

    const ways = [byDrag, byClicks];
    const byPage = async () => {
      const [move, { turn }] = [bestStick(sam), sam.game];
      await ways.shift()(move);
      await sam.until(({ game }) => game.turn > turn);
      expect(sam.events.findLast(({ type }) => type === "moved")).toMatchObject({ ...move, member: sam.you });
    };
    await playTurns(party, sam, bestStick, byPage, () => ways.length === 0);
    // A game may take dozens of moves, and each costs a second on the page.
    while (!party.host.game.result) await party.move(bestStick);
    expect(await finalScores()).toEqual(party.host.game.result.places.map(({ score }) => score));
  });

  test("a deck is kept, and comes back from its spare copy once the storage is cleared", async () => {
    await page.goto(`${server.url}/deck`);
    await page.fill("textarea", "dog,perro;cat,gato;sun,sol");
    await page.click("//button[.='Save']");
    await page.click("//button[.='Keep a spare copy']");
    await page.waitFor("//p[contains(., 'Your spare copy is kept')]");
    await page.evaluate(() => void [localStorage.clear(), indexedDB.deleteDatabase("matchbox")]);
    await page.goto(`${server.url}/deck`);
    await page.waitFor("//p[contains(., 'Your things are back')]");
    await page.waitFor("//section[@aria-label='Your decks']//b[.='My deck']");
  });

  test("large photos, one taken sideways, reach a room upright and without their position, and are kept", async () => {
    const folder = await mkdtemp(join(tmpdir(), "matchbox-photos-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const files = await Promise.all([cameraFile(0), cameraFile(1, { sideways: true }), cameraFile(2)]);
    for (const { name, buffer } of files) await writeFile(join(folder, name), buffer);
    const { party, sam } = await joinAda("match-maker");
    await party.host.do({ type: "make-host", member: sam.you });
    await page.click("[aria-label='Room and players']");
    await tap("Room settings");
    await tap("Use your photos");
    await page.chooseFiles(
      "[type=file]",
      files.map(({ name }) => join(folder, name)),
    );
    await page.waitFor("//button[.='Use these photos']");
    await tap("Use these photos");
    await sam.until(({ room }) => room.deck);

    expect(await Promise.all((await artworkOf(party)).map(({ jpeg }) => lookAt(jpeg)))).toEqual(Array(3).fill(UPRIGHT));

    await open(`/deck/${sam.room.deck.id}`);
    await page.until(() => [...document.images].filter((one) => one.naturalWidth === 512).length >= 3);
  });

  test("the pad takes a line, keeps it through a reload, and hands it in", async () => {
    const { party, sam } = await joinAda("match-maker");
    await party.host.do({ type: "start" });
    await party.host.do({ type: "start-drawing", pairs: 1 });
    await page.waitFor(".pad_note");
    await expectToFit();
    const paper = await page.evaluate(() => document.querySelector(".pad_paper").getBoundingClientRect().toJSON());
    const moveTo = (across, down) => ({
      type: "pointerMove",
      x: Math.round(paper.x + across * paper.width),
      y: Math.round(paper.y + down * paper.width),
    });
    const [press, lift] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await page.mouse([moveTo(0.25, 0.25), press, moveTo(0.75, 0.25), moveTo(0.75, 0.75), lift]);
    await reload();
    await page.click(".easel_buttons > .primary");
    await sam.until(({ prompts }) => prompts.length === 0);

    await party.host.do({ type: "deal", options: { level: "tiny" } });
    const [{ strokes }] = await artworkOf(party);
    const quarters = strokes.map(({ points }) => points.map((point) => Math.round(point / 64)));
    expect(quarters).toEqual([[1, 1, 3, 1, 3, 3]]);
  });

  test("a race takes a flip, and follows to its end", async () => {
    const { party, sam } = await joinAda("match-maker");
    await dealRace(party, { level: "tiny" });
    await endCount(party.people, server.wind);
    await raceTo(party.people, (seat) => [4, 3][seat], server.wind);
    await page.waitFor(".own-race_rival");
    await expectToFit();

    await flip(sam, sam.board.next ?? sam.board);
    await party.host.do({ type: "end-race" });
    expect(await finalScores()).toHaveLength(2);
  });

  test("a game on the device is still there after a reload, and is played to its end", async () => {
    await open("/play/match-maker");
    for (const words of ["Tiny", "Deal"]) await tap(words);
    await clickCard(0);
    await page.waitFor("[data-look=up]");
    const before = await cardLabels();
    await reload();
    await page.waitFor("[data-look=up]");
    expect(await cardLabels()).toEqual(before);

    // A look at the saved deal spares the test the wait after each miss.
    const { cards } = await page.evaluate(
      () => JSON.parse(localStorage["matchbox:game"]).value.rows.room.room.stage.state,
    );
    for (const picture of new Set(cards)) {
      for (const card of [cards.indexOf(picture), cards.lastIndexOf(picture)].filter((card) => card > 0))
        await clickCard(card);
    }
    expect(await finalScores()).toEqual([6]);
  });
});

/** Nothing can be put into a page before it loads, so a fault in its first moment shows only by what it breaks. */
const noteFaults = () =>
  page.evaluate(() => {
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
      addEventListener(type, (event) => (sessionStorage.thrown = `${type}: ${event.message ?? event.reason}`));
  });
const open = (path) => page.goto(server.url + path).then(noteFaults);
const reload = () => page.reload().then(noteFaults);
const tap = (words) => page.click(`//*[self::button or self::label][.="${words}"]`);

/** The page joins as Sam. `sam` is the same person on a second connection, for the test to see the game by. */
async function joinAda(game) {
  const party = await gather(clientsOf(server.url), game, ["Ada"]);
  onTestFinished(party.disperse);
  await open(`/join/${party.code}`);
  await page.fill("input[name=name]", "Sam");
  await tap("Join");
  await page.waitFor(".lobby");
  return { party, sam: await party.join("Sam", await page.evaluate(() => history.state.identity.token)) };
}

async function artworkOf({ code, host }) {
  const init = { method: "POST", body: JSON.stringify({ token: host.token }) };
  const { artwork } = await (await fetch(`${server.url}/api/rooms/${code}/get-artwork`, init)).json();
  return Object.values(artwork);
}

async function playTurns(party, sam, adasMove, playSamsMove, enough = () => false) {
  for (let mover = await party.mover(); mover && !enough(party.host.game); mover = await party.mover()) {
    if (mover !== sam) await party.move(adasMove);
    else {
      await sam.until(({ game }) => game?.turn === party.host.game.turn && game.status === "playing");
      const { length } = party.host.events;
      await playSamsMove();
      await party.host.until(({ events }) => events.length > length);
    }
  }
}

async function flip(sam, view) {
  const { card } = bestFlip({ messages: sam.messages, game: view });
  const { length } = sam.events;
  await clickCard(card);
  await sam.until(({ events }) => events.length > length);
  expect(sam.events.at(-1)).toMatchObject({ card, member: sam.you });
}

/** The page may hear of its last flip after `sam` does, and until then it takes no third card. */
const clickCard = (card) =>
  page.click(`(//table[not(.//*[@data-look="turning"])]//button)[${card + 1}][@aria-disabled="false"]`);

const cardLabels = () =>
  page.evaluate(() => [...document.querySelectorAll(".match-maker-grid_place")].map((one) => one.ariaLabel));

const target = (stick) => `[data-at="${stick}"][aria-disabled=false]`;

async function byClicks({ from, to }) {
  for (const stick of [from, to]) {
    await page.waitFor(target(stick));
    await comeToRest(page, PHONE);
    await page.click(target(stick));
  }
}

async function byDrag({ from, to }) {
  await page.waitFor(target(from));
  await page.until(() => !document.querySelector(".tap-shield, .matchstix-figure_stick[data-held=sent]"));
  await comeToRest(page, PHONE);
  const grid = await page.evaluate(() =>
    document.querySelector(".matchstix-figure_grid").getBoundingClientRect().toJSON(),
  );
  const moveTo = (stick) => {
    const [across, down] = middle(stick);
    return {
      type: "pointerMove",
      x: Math.round(grid.x + across * grid.width),
      y: Math.round(grid.y + down * grid.width),
    };
  };
  await page.mouse([moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }]);
}

async function expectToFit() {
  await comeToRest(page, PHONE);
  expect(await layoutFaults(page)).toEqual([]);
}

async function finalScores() {
  await page.waitFor(".final-count ol");
  return page.evaluate(() =>
    [...document.querySelectorAll(".final-count ol li > :last-child")].map((one) =>
      Number.parseInt(one.textContent, 10),
    ),
  );
}
