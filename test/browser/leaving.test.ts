import { expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import {
  button,
  enterName,
  joinRoom,
  memberNames,
  samAndAlex,
  scores,
  sees,
  seesHeading,
  startAndDeal,
  tap,
} from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

const atHome = (page) => page.getByRole("link", { name: "Watch on a TV" }).waitFor();
const pressBack = (page) => page.evaluate(() => history.back());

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
  await sees(scores(sam), "away");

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
  await sees(scores(alex), "away");
  await leave(alex, "End this game and stay");
  await button(alex, "Start").waitFor();
});

test("the back button asks before it leaves a running game, each time", async () => {
  const { alex } = await runningGame();
  for (const answer of ["Keep playing", "Keep playing", "Leave"]) {
    await pressBack(alex);
    await tap(alex.getByRole("dialog"), answer);
  }
  await atHome(alex);
});

test("the back button leaves a lobby, also after a game, and forward returns to it", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  await page.goto("/");
  await page.getByLabel("Room code").fill(host.room.code);
  await tap(page, "Join");
  await enterName(page, "Sam");
  await sees(page, "Host will start");
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  await scores(page).waitFor();
  await host.do({ type: "to-lobby" });
  await sees(page, "Host will start");

  await pressBack(page);
  await atHome(page);
  await host.until(({ room }) => room.members.length === 1);
  await page.goForward();
  await expect.poll(() => memberNames(page)).toEqual(["Host", "Sam"]);
});

test("a link to nowhere says so, and leads on", async () => {
  const page = await party.device();
  for (const [path, heading] of [
    ["/join/BBBBB", "No such room"],
    ["/join/hello", "No such room"],
    ["/watch/BBBBB", "No such room"],
    ["/elsewhere", "Nothing here"],
  ]) {
    await page.goto(path);
    await seesHeading(page, heading);
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await atHome(page);
  }
});

test("a full room says so, and offers to watch", async () => {
  const { code } = (await party.clients.host()).room;
  for (let count = 1; count < LIMITS.people; count++) await party.clients.join(code, "Guest");
  const page = await party.device();
  await page.goto(`/join/${code}`);
  await enterName(page, "Sam");
  await sees(page, "This room is full");
  await page.getByRole("link", { name: "Watch instead" }).click();
  await expect.poll(async () => (await memberNames(page)).length).toBe(LIMITS.people);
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
  await sees(page.getByRole("status"), "cannot be reached");
  await page.context().setOffline(false);
  await tap(game, "Host");
  await button(page, "Open the room").waitFor();
});
