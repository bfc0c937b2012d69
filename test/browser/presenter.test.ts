// A teacher runs a race for a class from a projector. The presenter's tours have its other screens, and watch for typed names.
import { expect, onTestFinished, test } from "vitest";
import { layoutFaults } from "../scenes/faults.ts";
import { gatherIn } from "../scenes/guests.ts";
import { endCount, raceTo } from "../scenes/racers.ts";
import {
  button,
  joinRoom,
  members,
  places,
  sees,
  seesHeading,
  summary,
  tap,
  useTools,
  useToolsInMenu,
} from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ ownServer: true });

async function byMouse(page, control) {
  await page.mouse.move(600, 300);
  await page.mouse.move(610, 310);
  await control.click();
}

/** Arrows go round the screen's buttons, and Tab goes through a form or a dialog. */
async function byKeys(page, control) {
  await control.waitFor({ state: "attached" });
  const needsTab = await control.evaluate((one) => Boolean(one.closest("[role=dialog], form, .page:not([data-sofa])")));
  for (let presses = 0; !(await control.evaluate((one) => one === document.activeElement)); presses++) {
    if (presses > 60) throw new Error(`The keys do not reach ${control}`);
    await page.keyboard.press(needsTab ? "Tab" : "ArrowRight");
  }
  // A second Enter at once would be taken for a doubled one.
  await page.waitForTimeout(350);
  await page.keyboard.press("Enter");
}

test.each([
  ["a mouse", 1920, 1080, byMouse],
  ["keys", 1280, 720, byKeys],
])("a presenter runs a race for 30 with %s, at %i × %i", async (_, width, height, use) => {
  const page = await party.device({ viewport: { width, height } });
  const press = (name) => use(page, page.getByRole("button", { name }).last());
  const strip = page.locator(".strip_controls");
  await page.goto("/");
  await button(page.getByRole("region", { name: "Match Maker" }), "Host").click();
  await press("Show on this screen");
  await strip.waitFor();
  const code = page.url().split("/").pop();
  const { host: room, people, join, disperse } = await gatherIn(party.clients, code);
  onTestFinished(disperse);
  for (let pupil = 1; pupil <= 31; pupil++) await join(`Pupil ${pupil}`);

  await use(page, members(page).nth(30).getByRole("button"));
  await press("Remove");
  await press("Yes, remove");
  await people.pop().until(({ closeCode }) => closeCode);
  await use(page, members(page).first().getByRole("button"));
  await press("Change name");
  await page.getByLabel("New name").fill("Mia");
  await page.keyboard.press("Enter");
  await sees(members(page).first(), "Mia");
  await page.reload();
  await sees(page, "30 players");
  expect(await layoutFaults(page, true)).toEqual([]);

  await press("Start");
  await sees(summary(page), "Race");
  await press("Deal");
  await Promise.all(people.map((person) => person.until(({ game }) => game?.kind === "race")));
  await endCount(people, party.server.wind);
  await page.mouse.move(1, 1);
  await Promise.all([
    strip.waitFor({ state: "detached" }),
    raceTo(people, (seat) => (seat ? 1 : 3), party.server.wind),
  ]);
  await press("Pause the game");
  await room.until(({ game }) => game.pausedBy);
  await press("Resume");
  await room.until(({ game }) => game.status === "playing");
  await press("End the race");
  await page.getByRole("dialog").waitFor();
  await press("End the race");
  await sees(places(page).first(), "Mia");
  expect([room.room.seats.length, await page.content()]).toEqual([30, expect.not.stringContaining("Pupil")]);
  await press("Show names");
  await sees(page, /Pupil \d/);
});

test("a presenter has the room back after a restart and from the home page, and their address is an invite to anyone else", async () => {
  const [page, pupil] = [await party.device({ viewport: { width: 1280, height: 720 } }), await party.device()];
  await page.goto("/");
  await button(page.getByRole("region", { name: "Matchstix" }), "Host").click();
  await page.getByRole("button", { name: "Show on this screen" }).click();
  await button(page, "Start").waitFor();
  await pupil.goto(page.url());
  await pupil.getByLabel("Your name").fill("Ann");
  await button(pupil, "Join").click();
  const picture = await pupil.locator(".own-picture bdi").textContent();
  await sees(members(page), picture);

  await party.server.kill();
  await sees(page, "You are offline");
  await party.server.start();
  await page.getByText("You are offline").waitFor({ state: "detached" });
  await sees(pupil, "The host will start");

  await page.mouse.click(5, 5);
  await page.goBack();
  await button(page, "Stop showing").click();
  await button(page, "Go back").click();
  await button(page, "Start").click();
  await sees(pupil, "The host is choosing");

  await useToolsInMenu(page, picture, "Make host", "Yes, hand over");
  await button(pupil, "Deal").waitFor();
  await sees(page, "Ann is choosing");
  expect(page.url()).toContain("/watch/");
});

test("a pupil who was removed comes back under the name that they typed, and a presenter can end the room", async () => {
  const [page, pupil] = [await party.device({ viewport: { width: 1280, height: 720 } }), await party.device()];
  await page.goto("/");
  await button(page.getByRole("region", { name: "Matchstix" }), "Host").click();
  await page.getByRole("button", { name: "Show on this screen" }).click();
  await button(page, "Start").waitFor();
  await joinRoom(pupil, page.url().split("/").pop(), "Ann");
  await useTools(page, await pupil.locator(".own-picture bdi").textContent(), "Remove", "Yes, remove");
  await seesHeading(pupil, "The host removed you");
  await pupil.reload();
  await tap(pupil, "Knock");
  await tap(page, "Let in");
  await tap(page, "Show names");
  await sees(members(page), "Ann");

  for (const name of ["Leave", "Delete this room"]) await tap(page, name);
  await tap(page.getByRole("dialog", { name: "Delete this room" }), "Delete this room");
  await sees(pupil, "No such room");
  await sees(page, "More ways to play");
  expect(await button(page, "Go back").count()).toBe(0);
});
