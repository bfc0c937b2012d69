// Plays by keyboard under Orca, and prints each key with what Orca said. Its whole log goes to dist/orca.log.
// Arguments choose what is played: `npm run orca -- race`.
import { createWriteStream } from "node:fs";
import { coordinate } from "../src/games/match-maker/board.ts";
import { quickestMoveAmong } from "../test/browser/support/matchstix.ts";
import { bestFlip, gather } from "../test/scenes/guests.ts";
import { dealRace, endCount, raceTo } from "../test/scenes/racers.ts";
import { buildForTests } from "../test/support/build.ts";
import { clientsOf } from "../test/support/client.ts";
import { launchOrca } from "../test/support/orca.ts";
import { startServer } from "../test/support/server.ts";

const PLAYS = { "match-maker": playMatchMaker, matchstix: playMatchstix, race: playRace };
const MOST_PRESSES = 20;

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PLAYS);
if (!wanted.every((name) => name in PLAYS)) {
  console.error(`Choose from: ${Object.keys(PLAYS).join(", ")}.`);
  process.exit(1);
}

await buildForTests("en");
const log = createWriteStream("dist/orca.log");
const orca = await launchOrca(
  (said) => console.log(`    ${said}`),
  (line) => log.write(`${line}\n`),
);
const { page } = orca;
const server = await startServer();
process.once("exit", server.kill);
for (const name of wanted) {
  console.log(`\n# ${name}`);
  await PLAYS[name]().catch((error) => {
    console.error(`"${name}" broke off:`, error);
    process.exitCode = 1;
  });
}
await Promise.all([orca.close(), server.stop()]);

async function playMatchMaker() {
  const { party, sam } = await joinAda("match-maker");
  await meanwhile("a bot joins", () => party.host.do({ type: "add-bot", level: "easy" }));
  await meanwhile("it goes", () => party.host.do({ type: "remove", member: party.host.room.members[2].id }));
  await hearDeal(() => party.deal({ level: "tiny", clock: "off" }));
  await pressUntil("Tab", ".match-maker-grid_place");
  await meanwhile("Ada laughs", () => party.host.do({ type: "react", reaction: "laugh" }));
  await playTurns(party, sam, bestFlip, () => flip(sam, sam.game));
  await hearResult();
}

async function playMatchstix() {
  const { party, sam } = await joinAda("matchstix");
  await hearDeal(() => party.deal({ version: "standard", rounds: 1, clock: 0 }));
  await pressUntil("Tab", ".matchstix-hands button");
  for (const key of ["Right", "Return"]) await press(key);
  await pressUntil("shift+Tab", ".matchstix-targets_target");
  const quickestMove = () => quickestMoveAmong([sam, party.host]);
  await playTurns(party, sam, quickestMove, async () => {
    const { from, to } = quickestMove();
    for (const stick of [from, to]) {
      const target = `[data-at="${stick}"]`;
      await pressUntil((await page.locator(`:focus ~ ${target}`).count()) ? "Right" : "Left", target);
      await press("Return");
    }
  });
  await hearResult();
}

async function playRace() {
  const { party, sam } = await joinAda("match-maker");
  await hearDeal(() => dealRace(party, { level: "tiny" }));
  await meanwhile("the count ends", () => endCount(party.people, server.wind));
  await pressUntil("Tab", ".match-maker-grid_place");
  await meanwhile("Ada finds five pairs", () => raceTo([party.host], () => 5, server.wind));
  while (!sam.board.result) {
    await page.locator(".match-maker-grid_place[aria-disabled=false]").first().waitFor();
    await flip(sam, sam.board.next ?? sam.board);
  }
  await meanwhile("Ada finishes", () => raceTo([party.host], () => 6, server.wind));
  await hearResult();
}

/** The page joins as Sam. `sam` is the same person on a second connection, to choose moves by. */
async function joinAda(game) {
  const party = await gather(clientsOf(server.url), game, ["Ada"]);
  await meanwhile("Sam opens the invite", async () => {
    await page.goto(`${server.url}/join/${party.code}`);
    await page.locator("input[name=name]").waitFor();
  });
  await pressUntil("Tab", "input[name=name]");
  if (!(await page.inputValue("input[name=name]"))) await orca.type("Sam");
  await press("Return");
  await page.locator(".lobby").waitFor();
  return { party, sam: await party.join("Sam", await page.evaluate(() => history.state.identity.token)) };
}

async function playTurns(party, sam, adasMove, playSamsMove) {
  for (let mover = await party.mover(); mover; mover = await party.mover()) {
    await orca.listen();
    await (mover === sam ? playSamsMove() : meanwhile("Ada moves", () => party.move(adasMove)));
  }
}

async function flip({ messages }, game) {
  const [column, row] = coordinate(bestFlip({ messages, game }).card, game.columns);
  const [nowColumn, nowRow] = await page.evaluate(() => document.activeElement.ariaLabel);
  await pressUntil(column > nowColumn ? "Right" : "Left", `[aria-label^="${column}"]`);
  await pressUntil(row > nowRow ? "Down" : "Up", `[aria-label^="${column}${row}"]`);
  await press("Return");
}

function hearDeal(deal) {
  return meanwhile("Ada deals", () => deal().then(() => page.locator(".game-layout").waitFor()));
}

function hearResult() {
  return meanwhile("the final count", () => page.locator(".final-count").waitFor());
}

async function meanwhile(what, happen) {
  console.log(`(${what})`);
  await happen();
  await orca.listen();
}

async function press(key) {
  console.log(key);
  await orca.press(key);
}

async function pressUntil(key, selector) {
  for (let presses = 0; !(await page.evaluate((css) => document.activeElement.matches(css), selector)); presses++) {
    if (presses === MOST_PRESSES) throw new Error(`${key} never led to ${selector}`);
    await press(key);
  }
}
