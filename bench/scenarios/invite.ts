// A slow phone on a slow network opens an invite: with nothing kept, with its cache, and with the service worker.
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContext } from "playwright-core";
import { onStop } from "../clean-up.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { several } from "../contenders/table.ts";
import { PAST_RELEASE } from "../past-release.ts";
import { countWork, NAME_FIELD, newPhone, slowDown, startBrowser } from "../phone.ts";
import { atMost, below, type Findings, markdownTable } from "../report.ts";
import { median } from "../statistics.ts";
import { type Server, startWorker } from "../workerd.ts";

const PHONES = 5;
const LATENCY = 150;
const BANDWIDTH = { offline: false, latency: 0, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const VISITS = {
  first: "First visit",
  firstInJapanese: "First visit, in Japanese",
  later: "Later visit",
  laterKept: "Later visit, with the service worker",
  pastFirst: `${PAST_RELEASE}, first visit`,
  pastLater: `${PAST_RELEASE}, later visit`,
};

type Kind = keyof typeof VISITS;
type Visit = Record<"milliseconds" | "roundTrips" | "work" | "script" | "assets" | "kilobytes", number>;

interface Exchange {
  path: string;
  askedAt: number;
  answeredAt: number;
  bytes: number;
}

interface Invite {
  link: string;
  /** What has reached the server, from a page or a service worker. */
  exchanges: Exchange[];
}

export async function invite(): Promise<Findings> {
  const [now, past] = [await farAway(await startWorker("matchbox")), await farAway(await startWorker("past"))];
  const browser = await startBrowser();
  const rounds = await several(PHONES, () => visitEveryWay(browser, now, past));
  const middle = (kind: Kind, what: keyof Visit) => median(rounds.map((visits) => visits[kind][what]));
  const most = (kinds: Kind[], what: keyof Visit) =>
    Math.max(...kinds.flatMap((kind) => rounds.map((visits) => visits[kind][what])));
  const row = ([kind, name]: [string, string]) => [
    name,
    ...(["milliseconds", "roundTrips", "work", "script", "kilobytes"] as const).map((what) =>
      middle(kind as Kind, what),
    ),
  ];
  const toPast = (what: keyof Visit) => middle("first", what) / middle("pastFirst", what);
  return {
    verdicts: [
      atMost("Invite link to a usable name field, cold", middle("first", "milliseconds") / 1000, 1.5, "s"),
      below(`The same: script time to ${PAST_RELEASE}'s`, toPast("script")),
      atMost(`The same: main-thread time to ${PAST_RELEASE}'s`, toPast("work"), 1, "×"),
      atMost("The same: round trips in a row", most(["first", "firstInJapanese"], "roundTrips"), 2),
      atMost("A later visit: round trips in a row", most(["later", "laterKept"], "roundTrips"), 1),
      atMost("A later visit: assets loaded again", most(["later", "laterKept"], "assets"), 0),
    ],
    details: markdownTable(
      [
        `The median of ${PHONES}`,
        "To the name field, ms",
        "Round trips in a row",
        "Main thread, ms",
        "Of that, script",
        "KB in all",
      ],
      Object.entries(VISITS).map(row),
    ),
  };
}

async function visitEveryWay(browser: Browser, now: Invite, past: Invite): Promise<Record<Kind, Visit>> {
  const [phone, japanese, pastPhone] = [
    await newPhone(browser),
    await newPhone(browser, "ja"),
    await newPhone(browser),
  ];
  const visits = {
    first: await visit(phone, now),
    pastFirst: await visit(pastPhone, past),
    firstInJapanese: await visit(japanese, now),
    later: await visit(phone, now),
    pastLater: await visit(pastPhone, past),
    laterKept: await installServiceWorker(phone, now).then(() => visit(phone, now)),
  };
  for (const each of [phone, japanese, pastPhone]) await each.close();
  return visits;
}

/** The home page does it. */
async function installServiceWorker(phone: BrowserContext, { link }: Invite): Promise<void> {
  const page = await phone.newPage();
  await page.goto(new URL(link).origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { timeout: 90e3 });
  await page.close();
}

async function visit(phone: BrowserContext, { link, exchanges }: Invite): Promise<Visit> {
  const page = await phone.newPage();
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", BANDWIDTH);
  await page.addInitScript(markField, NAME_FIELD);
  const readWork = await countWork(devtools);
  exchanges.length = 0;
  await page.goto(link, { waitUntil: "networkidle" });
  const work = await readWork();
  await page.fill(NAME_FIELD, "Sam");

  const { madeAt, milliseconds } = await page.evaluate(() => ({
    madeAt: performance.timeOrigin + (performance.getEntriesByName("made")[0]?.startTime ?? Number.NaN),
    milliseconds: performance.getEntriesByName("painted")[0]?.startTime ?? Number.NaN,
  }));
  await page.close();
  return {
    milliseconds,
    roundTrips: longestChain(exchanges, madeAt),
    work: work.all,
    script: work.script,
    // A browser asks after the service worker in its own time, and no page waits for the answer.
    assets: exchanges.filter(({ path }) => !/^\/(api\/|join\/|sw\.js)/.test(path)).length,
    kilobytes: exchanges.reduce((total, { bytes }) => total + bytes, 0) / 1000,
  };
}

/** The most exchanges, each begun after the last was answered, that were over by `time`. */
function longestChain(exchanges: Exchange[], time: number): number {
  const over = exchanges.filter(({ answeredAt }) => answeredAt <= time);
  return Math.max(0, ...over.map(({ askedAt }) => 1 + longestChain(over, askedAt)));
}

/** A room behind a proxy that holds each request up. Chromium's own latency would spare a service worker's. */
async function farAway(server: Server): Promise<Invite> {
  const exchanges: Exchange[] = [];
  const proxy = createServer(async ({ url: path = "/", headers }, response) => {
    const askedAt = Date.now();
    await sleep(LATENCY);
    const passedOn = request(server.url + path, { headers }, (answer) => {
      const exchange = { path, askedAt, answeredAt: Date.now(), bytes: 0 };
      exchanges.push(exchange);
      answer.on("data", ({ length }) => (exchange.bytes += length));
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    passedOn.on("error", () => response.destroy()).end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onStop(() => proxy.close());
  const { code } = await MatchboxTable.open(server);
  return { link: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/join/${code}`, exchanges };
}

/** Runs in the page. A timer set in an animation frame fires once that frame has been painted. */
function markField(selector: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    performance.mark("made");
    requestAnimationFrame(() => setTimeout(() => performance.mark("painted")));
  });
  observer.observe(document, { childList: true, subtree: true });
}
