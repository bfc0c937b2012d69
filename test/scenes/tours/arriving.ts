import { LIMITS } from "../../../src/protocol/limits.ts";
import { FAMILY, longNames } from "../guests.ts";
import { enterName, field, named, tap } from "../words.ts";

const NO_SUCH_CODE = "BCDFG";

export async function arrival({ gather, phone, tv, show }) {
  const page = await phone();
  await page.goto("/");
  await show("home", page, ".game-box");
  await field(page, "Room code").fill(NO_SUCH_CODE);
  await tap(page, "Join");
  await show("home-wrong-code", page, ".home-page_joinForm [role=alert]");

  await tap(named(page, "region", "Matchstix"), "Host");
  await show("founding", page, "text=You are hosting");
  await enterName(page, "Sam");
  await show("lobby-of-one", page, ".lobby");
  await tap(page, "Hide code");
  await show("lobby-code-hidden", page, "text=Show code");
  await tap(page, "Show code");

  const { code, host } = await gather("match-maker", FAMILY.slice(1));
  await page.evaluate(() => localStorage.clear());
  await page.goto(`/join/${code}`);
  await show("invite", page, "text=invites you to play");
  await enterName(page, " ");
  await show("invite-bad-name", page, ".problem");
  await enterName(page, longNames(1)[0]);
  await show("lobby-guest", page, ".lobby");
  await host.do({ type: "start" });
  await show("table-guest", page, "text=is choosing how to play");

  const otherTab = await page.context().newPage();
  await otherTab.goto(`/join/${code}`);
  await show("continue-as", otherTab, "text=Continue as");

  const screen = await tv();
  await show("tv-code-pad", screen, ".code-pad");
  await field(screen, "Room code").fill(NO_SUCH_CODE);
  await tap(screen, "Watch");
  await show("tv-wrong-code", screen, ".problem:not(:empty)");
  await screen.goto(`/watch/${code}`);
  await show("tv-table", screen, "text=is choosing how to play");
}

export async function deadEnds({ gather, phone, phoneOf, tv, show }) {
  const page = await phone();
  await page.goto("/nowhere");
  await show("no-page", page, "text=Nothing here");
  await page.goto(`/join/${NO_SUCH_CODE}`);
  await show("no-room", page, "text=No such room");
  await page.goto("/daily/chess");
  await show("no-puzzle", page, "text=No such puzzle");
  await page.goto("/replay");
  await show("no-replay", page, "text=No game in this link");
  await show("tv-no-room", await tv(NO_SUCH_CODE), "text=No such room");

  const { code, host, people, join } = await gather("match-maker", longNames(LIMITS.people));
  await page.goto(`/join/${code}`);
  await enterName(page, "Sam");
  await show("full", page, "text=No place left");

  const removed = await phoneOf(people[1]);
  await host.do({ type: "remove", member: people[1].you });
  await show("removed", removed, "text=The host removed you");

  const leaver = await join("Priya");
  const left = await phoneOf(leaver);
  leaver.send({ type: "leave" });
  await show("left", left, "text=You left the room");

  await page.route("/api/rooms/*", (request) => request.abort());
  await page.goto("/join/BBBBB");
  await show("no-answer", page, "text=No answer");
  await page.route("/assets/home-page-*.js", (request) => request.abort());
  await page.goto("/");
  await show("broken", page, "text=That did not work");
}
