import { test } from "vitest";
import { failure } from "../../src/edge/errors.ts";
import { card } from "./support/match-maker.ts";
import { joinRoom, scores, sees, tap, watchRoom } from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty();

/** Midnight in UTC is half past five there. */
const IN_INDIA = { timezoneId: "Asia/Kolkata" };
const told = (page) => page.getByText(/allowance for online rooms is used up.* at 0?5:30/);

test("when the day's rows are used up, a game, its TV and an invite say until when, and a tap then brings the game back", async () => {
  const host = await party.clients.host();
  const { code } = host.room;
  const [ann, tv] = [await party.device({ ...PHONE, ...IN_INDIA }), await party.device({ ...TV, ...IN_INDIA })];
  await joinRoom(ann, code, "Ann");
  await watchRoom(tv, code);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy", clock: "off" } });
  await scores(ann).waitFor();

  await party.server.useDayUp(code);
  await card(ann, "A1").click();
  for (const page of [ann, tv]) await told(page).waitFor();
  await ann.getByRole("link", { name: "Play on this device" }).waitFor();
  const ben = await party.device({ ...PHONE, ...IN_INDIA });
  await ben.goto(`/join/${code}`);
  await told(ben).waitFor();

  await party.server.useDayUp(code, false);
  await party.server.wind(code, 120_000);
  await ann.mouse.click(5, 300);
  await told(ann).waitFor({ state: "hidden", timeout: 20_000 });
});

test("past the limit on requests, where Cloudflare itself answers, the home page says so and still plays alone", async () => {
  const page = await party.device({ ...PHONE, ...IN_INDIA });
  await page.goto("/");
  await page.route("**/api/**", (route) => route.fulfill({ status: 429, body: "error code: 1027" }));
  const box = page.getByRole("region", { name: "Matchstix" });
  await tap(box, "Host");
  await told(page).waitFor();
  await tap(box, "Play alone");
  await page.waitForURL(/\/play/);
  await sees(page, "Matchstix");
});

test("a spending cap has no time at which it ends, and none is given", async () => {
  const page = await party.device();
  await page.goto("/");
  const capped = failure(new Error("Exceeded the account's spending cap."));
  await page.route("**/api/**", async (route) => route.fulfill({ status: 503, body: await capped.clone().text() }));
  await tap(page.getByRole("region", { name: "Matchstix" }), "Host");
  await sees(page, /spending limit, so online rooms are closed for now\. \D+$/);
});
