import { expect, test } from "vitest";
import { CLOSE } from "../../src/protocol/close-codes.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { playMatchMaker } from "./support/match-maker.ts";
import {
  button,
  enterName,
  hostRoom,
  joinRoom,
  memberNames,
  openMenu,
  samAndAlex,
  scores,
  sees,
  seesHeading,
  startAndDeal,
  tap,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

const atHome = (page) => page.getByRole("link", { name: "Watch on a TV" }).waitFor();
const pressBack = (page) => page.evaluate(() => history.back());
const dialogsAre = (page, count) => expect.poll(() => page.getByRole("dialog").count()).toBe(count);

async function runningGame() {
  const { sam, alex, code } = await samAndAlex(party);
  await startAndDeal(sam, "No clock");
  await scores(alex).waitFor();
  return { sam, alex, code };
}

async function leave(page, answer) {
  await tap(page, "Leave");
  await tap(page.getByRole("dialog"), answer);
}

test("leaving a running game asks first, and the seat is there on coming back", async () => {
  const { sam, alex, code } = await runningGame();
  await leave(alex, "Keep playing");
  await leave(alex, "Leave");
  await atHome(alex);
  await sees(scores(sam), "left");
  await sees(sam.getByRole("status"), "Alex left.");

  for (const comeBack of [() => pressBack(alex), () => alex.reload()]) {
    await comeBack();
    await button(alex, "Continue as Alex").waitFor();
  }
  await sees(scores(sam), "left");
  await alex.goto(`/join/${code}`);
  await tap(alex, "Continue as Alex");
  await sees(scores(alex), "(you)");
});

test("when the host leaves a game, everyone is told, and the new host can deal", async () => {
  const { sam, alex } = await runningGame();
  await leave(sam, "Leave and end the game");
  await sees(alex.getByRole("alert"), "The host, Sam, left, so that game is over. You are the host now.");
  await tap(alex, "Deal");
  await seesHeading(alex, "Your turn");
});

test("a host who hands over first leaves the game running", async () => {
  const { sam, alex } = await runningGame();
  await leave(sam, "Hand over to Alex and leave");
  await atHome(sam);
  await sees(scores(alex), "left");
  await sees(alex.getByRole("status"), /Sam left|You are the host now/);
  await leave(alex, "End this game and stay");
  await button(alex, "Start").waitFor();
  await sees(alex.getByRole("status"), "You ended the game.");
});

test("the back button asks before it leaves a running game, each time", async () => {
  const { alex } = await runningGame();
  for (const answer of ["Keep playing", "Keep playing", "Leave"]) {
    await pressBack(alex);
    await tap(alex.getByRole("dialog"), answer);
  }
  await atHome(alex);
});

test("the back button closes the topmost panel and nothing else, and a panel says when it is your turn", async () => {
  const host = await party.clients.host("matchstix");
  const page = await joinRoom(await party.device(), host.room.code, "Sam");
  await openMenu(page);
  await pressBack(page);
  await dialogsAre(page, 0);

  // On a slow line, a panel counts from the tap that asks for it.
  const held = Promise.withResolvers();
  await page.route("**/guests-dialog-*.js", held.resolve);
  await tap(await openMenu(page), "Add a guest on this device");
  const request = await held.promise;
  const returned = page.evaluate(
    () => new Promise((done) => addEventListener("popstate", () => history.state.guard && done())),
  );
  await pressBack(page);
  await returned;
  await request.continue();
  expect(await page.getByRole("dialog").getByRole("heading").allTextContents()).toEqual(["Room and players"]);
  await tap(page, "Close");
  await dialogsAre(page, 0);

  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { version: "standard", rounds: 1 } });
  await scores(page).waitFor();
  const openLesson = async () => {
    await tap(page, "How to play");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /lesson/ })
      .click();
    await dialogsAre(page, 2);
  };
  for (const close of [() => pressBack(page), () => page.keyboard.press("Escape")]) {
    await openLesson();
    for (const left of [1, 0]) {
      await close();
      await dialogsAre(page, left);
    }
  }

  await openLesson();
  await host.do({ type: "sit-out", member: host.you, out: true });
  await sees(page.getByRole("dialog").last(), "Your turn!");
  await tap(page, "Back to the game");
  await dialogsAre(page, 0);
  expect(host.room.members[1].present).toBe(true);
});

test("in a lobby the back button asks too, and going away unasked is not leaving", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await page.goto("/");
  await page.getByLabel("Room code").fill(host.room.code);
  await tap(page, "Join");
  await enterName(page, "Sam");
  await sees(page, "Host will start");
  await pressBack(page);
  await seesHeading(page, "Leave the room?");
  await pressBack(page);
  await dialogsAre(page, 0);

  // As iOS does when it skips the guard.
  await page.evaluate(() => history.go(-2));
  await atHome(page);
  await page.goForward();
  await expect.poll(() => memberNames(page)).toEqual(["Host", "Sam"]);
  expect(sent.join()).toContain('"join"');
  expect(sent.join()).not.toContain('"leave"');

  await page.getByRole("heading", { name: "Match Maker" }).click();
  await pressBack(page);
  await tap(page.getByRole("dialog"), "Leave");
  await atHome(page);
  await host.until(({ room }) => room.members.length === 1);
});

test("no history entry is pushed long after a tap, and one that is left over passes the press on", async () => {
  const page = await party.device();
  const code = await hostRoom(page, "Sam");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 10_000;
  });
  const guest = await party.clients.join(code, "Kim");
  await sees(page, "Kim");
  expect(await entries()).toBe(before);
  await page.getByText("Room code").click();
  expect(await entries()).toBe(before + 1);

  guest.send({ type: "leave" });
  await sees(page, "Players · 1");
  await pressBack(page);
  await atHome(page);
});

test("a host who is offline is told that leaving ends nothing, and can end the game once back", async () => {
  const { sam, alex } = await runningGame();
  await sam.context().setOffline(true);
  await tap(sam, "Leave");
  await sees(sam.getByRole("dialog"), "the room cannot be told");
  await button(sam, "Leave anyway").waitFor();
  expect(await sam.getByRole("button", { name: /end|Hand over/i }).count()).toBe(0);
  await sam.context().setOffline(false);
  await tap(sam, "Leave and end the game");
  await atHome(sam);
  await sees(alex, "The host, Sam, left");
});

test("the deal form leads back to the final count, by its button and by the back button", async () => {
  const page = await party.device();
  await party.server.hurry(await hostRoom(page, "Sam"));
  await startAndDeal(page, "Tiny");
  await playMatchMaker([page]);
  for (const goBack of [() => tap(page, "Back to the final count"), () => pressBack(page)]) {
    await tap(page, "Play again");
    await button(page, "Deal").waitFor();
    await goBack();
    await seesHeading(page, "Finished!");
  }
  await tap(page, "Review and replay");
  await dialogsAre(page, 1);
  await pressBack(page);
  await dialogsAre(page, 0);
  await seesHeading(page, "Finished!");
});

test("a link to nowhere says so, and a remote's arrows and OK lead on", async () => {
  const page = await party.device(TV);
  for (const [path, heading, arrows] of [
    ["/join/BBBBB", "No such room", 1],
    ["/join/hello", "No such room", 1],
    ["/watch/BBBBB", "No such room", 2],
    ["/elsewhere", "Nothing here", 1],
  ]) {
    await page.goto(path);
    await seesHeading(page, heading);
    for (let count = 0; count < arrows; count++) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await atHome(page);
  }
});

test("a full room says so, and offers to watch, with a phone's controls and a way to join", async () => {
  const host = await party.clients.host();
  const { code } = host.room;
  for (let count = 1; count < LIMITS.people; count++) await party.clients.join(code, "Guest");
  const page = await party.device();
  await page.goto(`/join/${code}`);
  await enterName(page, "Sam");
  await sees(page, "This room is full");
  await page.getByRole("link", { name: "Watch instead" }).click();
  await tap(page, `Show all ${LIMITS.people}`);
  await expect.poll(async () => (await memberNames(page)).length).toBe(LIMITS.people);

  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy", clock: "off" } });
  await scores(page).waitFor();
  await tap(page, "Mute");
  await tap(page, "How to play");
  await tap(page, "Close");
  await tap(page, "Leave");
  await atHome(page);
  await page.goBack();
  await page.getByRole("link", { name: "Join the room" }).click();
  await sees(page, "invites you to play");
});

test("a room that is in trouble, or has no place, says so on a phone and the TV until it lets them in", async () => {
  const { code } = (await party.clients.host()).room;
  const [page, tv] = [await party.device(), await party.device(TV)];
  let closeCode = CLOSE.trouble;
  for (const one of [page, tv]) {
    await one.routeWebSocket(/socket/, (socket) =>
      closeCode ? socket.close({ code: closeCode }) : socket.connectToServer(),
    );
  }
  await page.goto(`/join/${code}`);
  await enterName(page, "Sam");
  await tv.goto(`/watch/${code}`);
  for (const [sentence, next] of [
    ["having trouble with this room", CLOSE.full],
    ["no place for another screen", null],
    ["Host will start", null],
  ]) {
    for (const one of [page, tv]) await sees(one, sentence);
    closeCode = next;
    // A change of network makes them try again at once.
    if (sentence !== "Host will start")
      for (const one of [page, tv]) await one.evaluate(() => dispatchEvent(new Event("online")));
  }
});

test("a tab that another has replaced, or left from, says so and can come back", async () => {
  const { code } = (await party.clients.host()).room;
  const page = await joinRoom(await party.device(), code, "Sam");
  const { token } = await page.evaluate(() => history.state.identity);
  const others = await Promise.all(
    Array.from({ length: LIMITS.connectionsPerPerson }, () => party.clients.join(code, "Sam", token)),
  );
  await tap(page, "Play here");
  await sees(page, "Host will start");

  for (const other of others) other.send({ type: "leave" });
  await seesHeading(page, "You left the room");
  await tap(page, "Join again");
  await sees(page, "Host will start");
});

test("with no connection, hosting says what happened, and works afterwards", async () => {
  const page = await party.device();
  await page.goto("/");
  const game = page.getByRole("region", { name: "Match Maker" });
  await game.waitFor();
  await page.context().setOffline(true);
  await tap(game, "Host");
  await sees(game.getByRole("alert"), "cannot be reached");
  await page.context().setOffline(false);
  await tap(game, "Host");
  await button(page, "Open the room").waitFor();
});
