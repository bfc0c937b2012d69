import { expect, test } from "vitest";
import { coordinate } from "../../src/games/match-maker/board.ts";
import { PICTURES } from "../../src/games/pictures.ts";
import { bestFlip } from "../scenes/guests.ts";
import { listen, playerByEar } from "./support/by-ear.ts";
import { dealTo } from "./support/dealt-board.ts";
import { card, placesThatRead, playMatchMaker, readBoard, tapCard } from "./support/match-maker.ts";
import { openMenu, seesHeading } from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? "");
const lookOf = (page, place) => card(page, place).locator("[data-look]").getAttribute("data-look");

async function tabToBoard(page) {
  while (!/^[A-F]\d, /.test(await focused(page))) await page.keyboard.press("Tab");
}

test("a game can be played to the end by keyboard and by ear, and the focus outlasts the cards", async () => {
  const { page, ada } = await dealTo(party, "Sam", "tiny");
  await party.server.hurry(ada.room.code);
  await tabToBoard(page);
  let presses = 0;
  const player = await playerByEar(page, async (place) => {
    for (let at = await focused(page); !at.startsWith(place); at = await focused(page)) {
      const across = at[0] < place[0] ? "ArrowRight" : "ArrowLeft";
      const along = at[1] < place[1] ? "ArrowDown" : "ArrowUp";
      await page.keyboard.press(at[0] === place[0] ? along : across);
    }
    await page.keyboard.press(presses++ % 2 ? "Enter" : "Space");
  });

  const [, second] = await player.attemptUntil(true);
  await card(page, second).locator(".match-maker-card_face").waitFor({ state: "detached" });
  expect(await focused(page)).toBe(`${second}, empty`);
  await page.keyboard.press("Tab");
  expect(await focused(page)).not.toMatch(/^[A-F]\d, /);
  await page.keyboard.press("Shift+Tab");
  expect(await focused(page)).toBe(`${second}, empty`);

  while (player.cardsLeft() > 0) await player.attempt();
  await expect.poll(() => player.heard.join(" ")).toContain("You have 6 pairs.");
  await page.getByRole("grid").waitFor({ state: "detached" });
  // The result is said once, by the heading that takes the focus.
  await expect.poll(() => page.locator("h1:focus").textContent()).toBe("Finished!");
  expect(player.heard.join(" ")).not.toContain("Finished!");
});

test("the result is announced to someone whose open menu keeps the focus", async () => {
  const { page, ada } = await dealTo(party, "Ada", "tiny");
  await party.server.hurry(ada.room.code);
  const heard = await listen(page);
  await openMenu(page);
  while (!ada.game.result) {
    await ada.until(({ game }) => game.status === "playing");
    await ada.do({ type: "move", turn: ada.game.turn, move: bestFlip(ada) });
  }
  await expect.poll(() => heard.at(-1)).toMatch(/Ada has 6 pairs\. Finished!$/);
});

test("another player's flips are announced with place and picture, and their turn takes no taps", async () => {
  const { page, ada, wire } = await dealTo(party, "Ada", "medium");
  const heard = await listen(page);
  await tapCard(page, "A1");
  for (const card of [20, 5]) await ada.do({ type: "move", turn: ada.game.turn, move: { card } });
  const [first, second] = ada.events.map(({ picture }) => picture);
  const outcome = first === second ? "A match! Ada has 1 pair." : "No match.";
  await expect.poll(() => heard).toEqual([`Ada flipped C4, ${first}.`, `Ada flipped F1, ${second}. ${outcome}`]);
  expect(wire.moves).toEqual([]);
});

test("while a miss shows, the banner says so, and not that it is your turn", async () => {
  const { page, wire } = await dealTo(party, "Sam", "hard");
  let hasMissed = false;
  wire.holds = (text) => {
    const isAfterMiss = hasMissed;
    hasMissed ||= text.includes("showing-miss");
    return isAfterMiss;
  };
  await playMatchMaker([page], async () => hasMissed);
  await seesHeading(page, "No match");
  wire.release();
  await seesHeading(page, "Your turn");
});

test("a picture is in the page while its card is up, and nowhere once it has turned back", async () => {
  const { page, ada } = await dealTo(party, "Sam", "hard");
  const picturesInPage = async () => {
    // The live region tells what happened, which is no secret, and says nothing of what a card holds now.
    const html = (await page.content()).replace(/role="log".*?<\/div>/s, "");
    return PICTURES.filter((name) => new RegExp(name.replace(" ", "[ -]")).test(html));
  };
  expect(await picturesInPage()).toEqual([]);
  await tapCard(page, "C4");
  const { picture } = await ada.until(({ game }) => game.up[0]);
  await expect.poll(picturesInPage).toEqual([picture]);
  expect((await readBoard(page)).C4).toBe(picture);
  await tapCard(page, "D4");
  await expect.poll(picturesInPage).toEqual([]);
});

test("before the room answers, tapped cards turn, a double tap is one flip and a third card stays down", async () => {
  const { page, ada, wire } = await dealTo(party, "Sam", "easy");
  wire.holds = () => true;
  await card(page, "A1").dblclick({ force: true });
  await tapCard(page, "B1");
  await tapCard(page, "C1");
  const looks = await Promise.all(["A1", "B1", "C1"].map((place) => lookOf(page, place)));
  expect(looks).toEqual(["turning", "turning", "down"]);
  await ada.until(({ events }) => events.length === 2);
  wire.release();

  await card(page, "D1").click();
  await expect.poll(() => wire.moves).toEqual([0, 1, 3]);
});

test("a card tapped while a miss is showing does not flip, then or later", async () => {
  const { page, ada, wire } = await dealTo(party, "Sam", "hard");
  // Holding back the update that ends the miss keeps it on show, however slow this machine is.
  wire.holds = (text) => {
    const { game } = JSON.parse(text);
    return game?.misses === 1 && game.status === "playing";
  };
  await (await playerByEar(page, (place) => tapCard(page, place))).attemptUntil(false);
  const sent = [...wire.moves];
  await tapCard(page, "F8");
  expect(await lookOf(page, "F8")).toBe("down");
  wire.release();

  await card(page, "E8").click();
  await ada.until(({ game }) => game.up.length === 1);
  expect(wire.moves).toEqual([...sent, 46]);
  expect(await placesThatRead(page, "face down")).toContain("F8");
});

test("48 cards keep their rows and columns on a small phone, upright and on its side, all in reach", async () => {
  const { page } = await dealTo(party, "Sam", "hard");
  const everyPlace = Array.from({ length: 48 }, (_, card) => coordinate(card, 6));
  const placesInReach = () =>
    page.locator(".match-maker-grid_place").evaluateAll((cards) =>
      cards
        .map((card) => ({ card, box: card.getBoundingClientRect() }))
        .filter(
          ({ box }) => Math.min(box.width, box.height) >= 24 && box.right <= innerWidth && box.bottom <= innerHeight,
        )
        .filter(({ card, box }) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === card)
        .sort((one, other) => one.box.y - other.box.y || one.box.x - other.box.x)
        .map(({ card }) => card.ariaLabel.slice(0, 2)),
    );
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(placesInReach).toEqual(everyPlace);
  }
});

test("a TV shows the flips, and nothing on its board takes the focus", async () => {
  const { page, ada } = await dealTo(party, "Sam", "easy");
  const tv = await party.device(TV);
  await tv.goto(`/watch/${ada.room.code}`);
  await tapCard(page, "B2");
  const { picture } = await ada.until(({ game }) => game.up[0]);
  await tv.getByRole("img", { name: `B2, ${picture}` }).waitFor();
  expect(await tv.locator(".match-maker-board").locator("button, a, [tabindex]").count()).toBe(0);
});
