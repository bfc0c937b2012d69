// A slow phone on a slow line makes moves by touch. Each tap that sends one is timed twice in the page: until the first
// frame in which the card or the stick looks different, and until the server's answer arrives.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import type { GameId } from "../../src/games/list.ts";
import type { ModeId } from "../../src/protocol/client-messages.ts";
import { several } from "../contenders/contender.ts";
import { MatchboxRoom } from "../contenders/matchbox.ts";
import { farAway, importFromTests, newPhone, slowDown, startBrowser } from "../phone.ts";
import { type Result, ratio } from "../report.ts";
import { startMatchbox } from "../workerd.ts";

const MOVES = 3;
/** Longer than any animation that the last tap began. */
const UNTIL_STILL = 700;

/** A move that one more tap will send: what to tap, and what should then look different. */
interface Prepared {
  control: Locator;
  watched: Locator;
}

interface Way {
  title: string;
  game: GameId;
  options: Record<"turns" | "race", Record<string, unknown>>;
  prepare(page: Page, count: number): Promise<Prepared>;
}

type Timing = [shown: number, answered: number];

const WAYS: Way[] = [
  {
    title: "Match Maker",
    game: "match-maker",
    options: { turns: { level: "hard" }, race: { level: "hard" } },
    prepare: chooseCard,
  },
  {
    title: "Matchstix",
    game: "matchstix",
    options: { turns: { version: "standard" }, race: { version: "solitary" } },
    prepare: layStick,
  },
];

export async function tap(): Promise<Result[]> {
  const [url, browser] = [await startMatchbox(), await startBrowser()];
  const far = await farAway(url);
  const results: Result[] = [];
  for (const way of WAYS) {
    const timings: Timing[] = [];
    for (const mode of ["turns", "race"] as const) {
      const page = await newPhone(browser, far);
      await deal(page, url, way, mode);
      await slowDown(page);
      timings.push(...(await several(MOVES, async (count) => timeTap(await way.prepare(page, count)))));
      await page.close();
    }
    const worst = timings.reduce((one, other) => (other[0] / other[1] > one[0] / one[1] ? other : one));
    results.push(ratio(`${way.title}: tap to frame, to the server's answer`, worst, "ms", 1));
  }
  return results;
}

/** The host sits out, so every move is the page's but for a bot's in Matchstix, which takes two to play in turns. */
async function deal(page: Page, url: string, { game, options }: Way, mode: ModeId & keyof Way["options"]) {
  const room = await MatchboxRoom.open(url, { players: 1, game, inLobby: true });
  await page.addInitScript(announceUpdates);
  await (await importFromTests("browser/support/pages.ts")).joinRoom(page, room.code, "Sam");
  await room.do({ type: "sit-out", member: room.hostId, out: true });
  if (game === "matchstix") await room.do({ type: "add-bot", level: "easy" });
  await room.do({ type: "start" });
  await room.do({ type: "deal", options: options[mode], mode });
}

async function chooseCard(page: Page, count: number): Promise<Prepared> {
  const control = page.locator(".match-maker-grid_place").nth(count);
  await control.and(page.locator("[aria-disabled=false]")).waitFor();
  return { control, watched: control.locator(".match-maker-card_back") };
}

/** A finger lifts a stick and lays it down without the server. Some sticks can go nowhere. */
async function layStick(page: Page): Promise<Prepared> {
  const [sticks, places] = [page.locator("[data-at][aria-pressed]"), page.locator("[data-at]:not([aria-pressed])")];
  for (let stick = 0; (await places.count()) === 0; stick++) await sticks.nth(stick).tap();
  await places.first().tap();
  const watched = page.locator(".matchstix-figure_stick[data-held]");
  return { control: page.getByRole("button", { name: "Play it" }), watched };
}

async function timeTap({ control, watched }: Prepared): Promise<Timing> {
  await sleep(UNTIL_STILL);
  const watch = await watched.evaluateHandle(watchNextTap);
  await control.tap();
  const timing = await Promise.race([watch.evaluate((next) => next.timing), sleep(10_000, null, { ref: false })]);
  if (!timing) throw new Error(`A tap on ${control} was never shown, or never answered`);
  return timing;
}

/** Runs in the page. It turns each update that holds a move into an event on the window. */
function announceUpdates(): void {
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener("message", ({ data }) => data.includes('"events"') && dispatchEvent(new Event("move")));
    }
  };
}

/** Runs in the page. Times are from the finger's touch. A look differs by a whole pixel, or by a stick's colour. */
function watchNextTap(element: Element): { timing: Promise<Timing> } {
  const next = (type: string) =>
    new Promise<Event>((heard) => addEventListener(type, heard, { capture: true, once: true }));
  const look = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${[x, y, width, height].map(Math.round)} ${getComputedStyle(element, "::before").background}`;
  };
  const before = look();
  const timing = next("pointerdown").then(async ({ timeStamp }): Promise<Timing> => {
    const answer = next("move");
    do await new Promise(requestAnimationFrame);
    while (look() === before);
    // A timer that is set in an animation frame fires once that frame has been painted.
    await new Promise((painted) => setTimeout(painted));
    return [performance.now() - timeStamp, (await answer).timeStamp - timeStamp];
  });
  return { timing };
}
