import { expect, test } from "vitest";
import { finishMatchMaker } from "./support/device.ts";
import { cardLabels, playMatchMaker } from "./support/match-maker.ts";
import {
  button,
  choose,
  hostRoom,
  joinRoom,
  members,
  places,
  scores,
  sees,
  startAndDeal,
  summary,
  tap,
  watchRoom,
} from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const finalCount = (page) =>
  places(page).evaluateAll((rows) =>
    rows.map((row) => ({
      place: Number(row.querySelector("b").textContent),
      name: row.querySelector("bdi").textContent,
      pairs: Number.parseInt(row.lastElementChild.textContent, 10),
    })),
  );

test("two phones and a TV play a whole game of Match Maker with a bot, and then another is dealt", async () => {
  const [sam, alex, tv] = [await party.device(), await party.device(), await party.device(TV)];
  const code = await hostRoom(sam, "Sam");
  await joinRoom(alex, code, "Alex");
  await watchRoom(tv, code);
  await tap(sam, "Add a bot");
  await members(sam).getByText("medium bot").click();
  await choose(sam, "Easy");
  await tap(sam, "Close");
  await sees(members(tv), "easy bot");
  await sees(alex, "Sam will start");

  await startAndDeal(sam, "Tiny", "No clock");
  await scores(tv).waitFor();
  expect(await cardLabels(tv)).toHaveLength(12);
  expect(await tv.getByRole("button").count()).toBe(0);
  await sees(tv, code);

  // The last move is seen on the board before the final count covers it.
  const lastBanner = await tv.evaluateHandle(() => {
    const last = { text: "" };
    const note = () => (last.text = document.querySelector(".banner")?.textContent ?? last.text);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    return last;
  });
  await playMatchMaker([sam, alex]);
  await Promise.all([sam, alex, tv].map((page) => places(page).first().waitFor()));
  expect((await lastBanner.jsonValue()).text).toMatch(/win|tie/);

  const count = await finalCount(tv);
  expect(count.map(({ name }) => name)).toEqual(expect.arrayContaining(["Sam", "Alex"]));
  expect(count).toHaveLength(3);
  expect(count.reduce((sum, { pairs }) => sum + pairs, 0)).toBe(6);
  for (const { place, pairs } of count) expect(place).toBe(1 + count.filter((other) => other.pairs > pairs).length);
  expect(await finalCount(sam)).toEqual(count);
  expect(await finalCount(alex)).toEqual(count);
  expect(await button(alex, "Play again").count()).toBe(0);

  await tap(sam, "Play again");
  await sees(summary(sam), "No clock");
  await sam.getByRole("radio", { name: "Hard" }).click();
  await tap(sam, "Deal");
  await expect.poll(async () => (await cardLabels(tv)).length).toBe(48);
});

test("playing alone takes three taps to the first flip, keeps the best game, and gives a challenge with no server", async () => {
  const page = await party.device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await page.clock.install();
  await page.route("/api/**", (request) => request.abort());
  await page.goto("/");
  await tap(page.getByRole("region", { name: "Match Maker" }), "Play alone");
  await tap(page, "Deal");
  await tap(page, "A1, face down");
  await sees(page.getByRole("log"), /You flipped A1/);

  await finishMatchMaker(page);
  const stats = page.getByRole("list", { name: "Your game" });
  const [, misses, best] = /^(\d+) miss\w*\d+:\d\d time(\d+) new best!$/.exec(await stats.textContent());
  expect(best).toBe(misses);
  await tap(page, "Challenge a friend");
  await tap(page, "Send the link");
  await sees(page, "Copied");
  const challenge = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  await tap(page, "Close");

  await tap(page, "Play again");
  await sees(summary(page), "No clock");
  await tap(page, "Deal");
  await sees(stats, `${misses} your best`);
  await page.goto(challenge);
  await sees(page, "This is your own challenge");
});
