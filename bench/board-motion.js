// How smoothly a Hard board runs on a slow phone: Chromium at a quarter of this processor's speed plays a whole game,
// first looking at every card and then taking the pairs in one long combo.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../test/support/browsers.ts";
import { clientsOf } from "../test/support/client.ts";
import { startServer } from "../test/support/server.ts";

const SLOWDOWN = 4;
const BETWEEN_TAPS = 400;

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const host = await clientsOf(server.url).host();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await deal(host, page);
  const boxes = await Promise.all((await page.locator(".card-place").all()).map((card) => card.boundingBox()));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const measured = await page.evaluateHandle(startMeasuring);

  const flip = async (card) => {
    const flips = host.events.length;
    host.socket.send("ping");
    await host.until(({ game }) => game.status === "playing");
    await sleep(BETWEEN_TAPS);
    await page.waitForFunction(() => document.querySelector(".card-place[aria-disabled=false]"));
    await page.mouse.click(boxes[card].x + 20, boxes[card].y + 20);
    await host.until(({ events }) => events.length > flips);
  };
  for (const card of boxes.keys()) await flip(card);
  const left = host.events.filter(({ card }) => !host.game.gone.includes(card));
  for (const { card } of left.sort((one, other) => one.picture.localeCompare(other.picture))) await flip(card);

  const { taps, longTasks } = await measured.jsonValue();
  const delays = taps.map(({ delay }) => Math.round(delay)).sort((one, other) => one - other);
  console.table({
    "longest combo": host.game.streak,
    taps: taps.length,
    "taps answered in the next frame": taps.filter(({ answered }) => answered).length,
    "tap to frame, median (ms)": delays[delays.length >> 1],
    "tap to frame, worst (ms)": delays.at(-1),
    "tasks over 50 ms": longTasks.length,
    "longest of them (ms)": Math.max(0, ...longTasks),
  });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
process.exit();

async function deal(host, page) {
  await page.goto(`${server.url}/join/${host.room.code}`);
  await page.getByLabel("Your name").fill("Sam");
  await page.keyboard.press("Enter");
  await host.until(({ room }) => room.members.length === 2);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "hard", clock: "off" } });
  await page.getByRole("grid").waitFor();
  await sleep(1500);
}

/** Runs in the page. */
function startMeasuring() {
  const measured = { taps: [], longTasks: [] };
  const noteTasks = (list) => measured.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(noteTasks).observe({ type: "longtask" });
  addEventListener("click", ({ target, timeStamp }) =>
    requestAnimationFrame(() =>
      measured.taps.push({
        delay: performance.now() - timeStamp,
        answered: target.querySelector("[data-look]").dataset.look !== "down",
      }),
    ),
  );
  return measured;
}
