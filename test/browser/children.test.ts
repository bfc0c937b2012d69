import { expect, test } from "vitest";
import { card, playMatchMaker } from "./support/match-maker.ts";
import { choose, hostRoom, places, scores, sees, summary, tap, useTools } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ brisk: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

/** This Chromium has no voices. What it is asked to say is noted on the way to it, and it then refuses. */
function noteSpeech() {
  window.said = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    if (utterance.text) window.said.push(`${utterance.lang}: ${utterance.text}`);
    window.spokeInATap ||= window.event?.type === "click";
    speak(utterance);
  };
}

test("a child picks a picture, plays Tiny with no clock, hears the cards, and sees who won", async () => {
  const page = await party.device();
  await page.addInitScript(noteSpeech);
  const said = () => page.evaluate(() => window.said.splice(0));
  const ben = await party.clients.join(await hostRoom(page, "Tot"), "Ben");
  await ben.do({ type: "set-mark", mark: "blue whale" });
  expect((await ben.ask({ type: "set-mark", mark: "a dragon" })).reason).toBe("bad-message");

  await useTools(page, "Tot", "Change picture");
  await choose(page, "yellow duck");
  await ben.until(({ room }) => room.members[0].mark === "yellow duck");
  expect(await radio(page, "blue whale").isDisabled()).toBe(true);
  expect([await radio(page, "Off").isChecked(), await said()]).toEqual([true, []]);
  await choose(page, "On");
  await sees(page, "This browser would not speak.");
  expect(await said()).toEqual(["en: yellow duck"]);
  await tap(page.getByRole("dialog", { name: "Pictures" }), "Close");

  await tap(page, "Start");
  await choose(page, "Double");
  for (const level of ["Tiny", "Medium"]) await choose(page, level);
  await sees(summary(page), "30-second clock");
  await choose(page, "Tiny");
  await tap(page, "Deal");
  await scores(page).waitFor();
  await ben.do({ type: "sit-out", member: ben.you, out: true });
  expect([ben.game.columns, ben.game.rows, ben.game.deadline]).toEqual([3, 4, null]);
  await page.locator(".banner [href$=yellow-duck]").waitFor();

  await card(page, "A1").click();
  await ben.until(({ events }) => events.length === 1);
  await expect.poll(said).toEqual([`en: ${ben.events[0].picture}`]);
  await tap(page, "Mute");
  await card(page, "B1").click();
  await ben.until(({ game }) => game.up.length === 0 && ben.events.length === 2);
  await playMatchMaker([page]);
  await places(page).first().locator("[href$=yellow-duck]").waitFor();
  expect(await said()).toEqual([]);

  // iOS wants a first word during a tap. Any tap will do, though it is muted and there is no board.
  await page.goto("/");
  await page.getByLabel("Room code").click();
  expect(await page.evaluate(() => window.spokeInATap)).toBe(true);
});

test("a browser with no speech says so, and still offers the pictures", async () => {
  const page = await party.device();
  await page.addInitScript(() => delete window.speechSynthesis);
  await hostRoom(page, "Tot");
  await useTools(page, "Tot", "Change picture");
  await sees(page, "This browser cannot say");
  await choose(page, "red star");
  await page.locator(".member-list_member [href$=red-star]").first().waitFor({ state: "attached" });
});
