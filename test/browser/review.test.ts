import { expect, test } from "vitest";
import { encodeChallenge } from "../../web/links/challenge.ts";
import { LONGEST_FRAGMENT, writeFragment } from "../../web/links/fragment.ts";
import { encodeReplay } from "../../web/links/replay.ts";
import { everyAxeFault } from "../scenes/access.ts";
import { finishedGame } from "../web/replay/games.ts";
import { setHidden } from "./support/device.ts";
import { cardLabels, playMatchMaker } from "./support/match-maker.ts";
import {
  button,
  hostRoom,
  joinRoom,
  scores,
  sees,
  seesHeading,
  startAndDeal,
  tap,
  watchRoom,
} from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const points = (page) => scores(page).locator("b").allTextContents();
const slider = (page) => page.getByRole("slider");
const step = async (page) => Number(await slider(page).inputValue());
const race = (scope) => scope.getByRole("img", { name: /^The race/ });
const accessFaults = async (page) => {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  return everyAxeFault(page);
};

async function pasted(page) {
  // An open dialog would take the focus back from a field outside it.
  await page.evaluate(() =>
    (document.querySelector("[role=dialog]") ?? document.body).append(
      Object.assign(document.createElement("textarea"), { id: "paste" }),
    ),
  );
  await page.locator("#paste").focus();
  await page.keyboard.press("ControlOrMeta+V");
  return page.locator("#paste").inputValue();
}

async function openReplay(finished, device = PHONE) {
  const page = await party.device(device);
  await page.goto(`/replay#${encodeReplay(finished)}`);
  return page;
}

test("a finished game is reviewed on a phone and a TV, and its link replays it in another browser", async () => {
  const ann = await party.device();
  const code = await hostRoom(ann, "Ann");
  // Plain HTTP under a name, as on a LAN: no clipboard API, and no share sheet.
  const ben = await party.device({ ...PHONE, baseURL: `http://matchbox.test:${party.server.port}` });
  await joinRoom(ben, code, "<b>Ben</b>");
  const tv = await watchRoom(await party.device(TV), code);
  await startAndDeal(ann, "Tiny");
  await playMatchMaker([ann, ben]);

  const finalCount = ben.getByRole("list", { name: "Places" });
  const pairsOf = async (name) =>
    /(\d+) pairs?$/.exec(await finalCount.getByRole("listitem").filter({ hasText: name }).textContent())[1];
  const pairs = [await pairsOf("Ann"), await pairsOf("Ben")];
  await tap(ben, "Review and replay");
  const review = ben.getByRole("dialog");
  for (const screen of [review, tv]) {
    expect(await race(screen).getAttribute("aria-label")).toContain(`Ann: ${pairs[0]} in`);
    expect(await race(screen).getAttribute("aria-label")).toContain(`<b>Ben</b>: ${pairs[1]} in`);
  }
  expect(await tv.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
  expect(await accessFaults(ben)).toEqual([]);

  await tap(ann, "Play again");
  await tap(ann, "Deal");
  await button(review, "Back to the game").waitFor();
  expect(await race(review).isVisible()).toBe(true);

  expect(await ben.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await tap(review, "Share replay");
  await sees(ben, "Copied");
  const link = await pasted(ben);
  await tap(review, "Back to the game");
  await review.waitFor({ state: "detached" });
  expect(await points(ben)).toEqual(["0", "0"]);

  const friend = await party.device();
  const sockets = [];
  friend.on("websocket", (socket) => sockets.push(socket.url()));
  await friend.goto(`/replay${new URL(link).hash}`);
  await slider(friend).press("End");
  await expect.poll(() => points(friend)).toEqual(pairs);
  expect((await cardLabels(friend)).filter((label) => label.endsWith("empty"))).toHaveLength(12);
  await tap(friend, "Review");
  await sees(friend.getByRole("dialog"), "<b>Ben</b>");
  expect(link).not.toContain(code);
  expect(sockets).toEqual([]);
});

test("a replay of Matchstix shows the hands that were hidden, and one of Solitary its hints and its rating", async () => {
  const group = finishedGame("matchstix", {
    options: { version: "standard", rounds: 1 },
    levels: ["hard", "hard"],
    seed: 1,
  });
  const page = await openReplay(group.finished);
  await expect.poll(() => page.locator(".matchstix-hands [role=img]").count()).toBe(10);

  const { finished } = finishedGame("matchstix", { options: { version: "solitary" }, levels: ["easy"], seed: 1 });
  await page.goto(
    `/replay#${encodeReplay({ ...finished, record: { ...finished.record, log: `_${finished.record.log}` } })}`,
  );
  await sees(page, "0 hints");
  await slider(page).press("End");
  await Promise.all([sees(page, "1 hint"), seesHeading(page, "Room for improvement")]);
  await tap(page, "Review");
  await sees(page.getByRole("dialog"), /Room for improvement.* minus points, with 1 hint/);
});

test("whoever has read the coach on a replay has no go at its deal", async () => {
  const { finished, steps } = finishedGame("matchstix", {
    options: { version: "solitary" },
    levels: ["medium"],
    seed: 1,
  });
  const challenge = `/challenge#${encodeChallenge({ game: "matchstix", results: [{ name: "Sam", milliseconds: 1, steps }] })}`;
  const page = await party.device();
  await page.goto(`/replay#${encodeReplay(finished)}`);
  await slider(page).waitFor();
  await page.goto(challenge);
  await seesHeading(page, "challenges you");
  await page.goBack();
  await tap(page, "Review");
  await sees(page, "Try it again");
  await page.goto(challenge);
  await seesHeading(page, "You have seen this deal");
});

test("a pair that a replay takes in a hidden tab leaves its empty places marked", async () => {
  const { finished } = finishedGame("match-maker", { options: { level: "tiny" }, levels: ["hard"], seed: 1 });
  const page = await openReplay(finished);
  await slider(page).press("End");
  await tap(page, "Step back");
  await setHidden(page, true);
  await tap(page, "Step forward");
  const animations = () =>
    page.locator(".match-maker-card_gap").evaluateAll((gaps) => gaps.map((gap) => gap.getAnimations().length));
  await expect.poll(animations).toEqual(Array(12).fill(0));
});

test("a replay steps, plays, pauses, and starts again from its end", async () => {
  const { finished, steps } = finishedGame("match-maker", { options: { level: "easy" }, levels: ["hard"], seed: 1 });
  const page = await openReplay(finished);
  const faceUp = async () => (await cardLabels(page)).filter((label) => !label.endsWith("face down"));
  await tap(page, "Step forward");
  await expect.poll(faceUp).toEqual([expect.stringContaining(steps[1].events[0].picture)]);
  await tap(page, "Step back");
  await expect.poll(faceUp).toEqual([]);
  expect(await accessFaults(page)).toEqual([]);

  await tap(page, "Play");
  await expect.poll(() => step(page)).toBeGreaterThan(2);
  await tap(page, "Pause");
  await button(page, "Play").waitFor();

  await slider(page).fill(String(steps.length - 2));
  await tap(page, "Play");
  await seesHeading(page, "Finished!");
  await tap(page, "Play");
  await expect.poll(() => step(page)).toBeLessThan(steps.length - 2);
});

test("on a wide screen the review is beside the board, and a missed match can be put on the table", async () => {
  const play = { options: { version: "standard", rounds: 1 }, levels: ["easy", "easy", "hard"], seed: 1 };
  const { finished } = finishedGame("matchstix", play);
  const page = await openReplay(finished, TV);
  const missed = page.getByRole("complementary").getByRole("listitem").filter({ hasText: "Missed match" }).last();
  await tap(missed, "In the replay");
  expect(await step(page)).toBe(Number(/Move (\d+)/.exec(await missed.textContent())[1]) - 1);
  expect(await accessFaults(page)).toEqual([]);
  await slider(page).press("End");
  await seesHeading(page, /wins?!/);
});

test("a link that is empty, cut short, altered, too large or forged gets a message that says which", async () => {
  const { finished } = finishedGame("match-maker", { options: { level: "easy" }, levels: ["hard"], seed: 1 });
  const whole = encodeReplay(finished);
  const page = await party.device();
  for (const [fragment, heading] of [
    ["", "No game in this link"],
    [whole.slice(0, -20), "This link was cut short"],
    [whole.replace("Grandma", "Grandpa"), "This link was changed"],
    ["1".repeat(LONGEST_FRAGMENT + 1), "This link is too large"],
    ["%E0%A4%A<script>", "This link was changed"],
    [writeFragment({ game: "__proto__" }), "This is not a real game"],
    [whole, "Match Maker replay"],
  ]) {
    await page.goto(`/replay#${fragment}`);
    await seesHeading(page, heading);
  }
});
