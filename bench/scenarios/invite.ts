import type { BrowserContext } from "playwright-core";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { several } from "../contenders/table.ts";
import { NAME_FIELD, newPhone, slowDown, startBrowser } from "../phone.ts";
import { atMost, type Findings, markdownTable } from "../report.ts";
import { median } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const PHONES = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

interface Visit {
  milliseconds: number;
  /** Scripts, styles, fonts and pictures that came over the network, even as a 304. */
  assets: string[];
  kilobytes: number;
}

export async function invite(): Promise<Findings> {
  const server = await startWorker("matchbox");
  const link = `${server.url}/join/${(await MatchboxTable.open(server)).code}`;
  const browser = await startBrowser();
  const phones = await several(PHONES, async () => {
    const phone = await newPhone(browser);
    const visits = { first: await visit(phone, link), later: await visit(phone, link) };
    await phone.close();
    return visits;
  });
  const middle = (which: "first" | "later", what: "milliseconds" | "kilobytes") =>
    median(phones.map((visits) => visits[which][what]));
  const row = (name: string, which: "first" | "later") => [
    name,
    middle(which, "milliseconds"),
    [...new Set(phones.flatMap((visits) => visits[which].assets))].map(plainName).join(", ") || "none",
    middle(which, "kilobytes"),
  ];
  return {
    verdicts: [
      atMost("Invite link to a usable name field, cold", middle("first", "milliseconds") / 1000, 1.5, "s"),
      atMost("Assets loaded again on a later visit", Math.max(...phones.map(({ later }) => later.assets.length)), 0),
    ],
    details: markdownTable(
      [`The median of ${PHONES}`, "To the name field, ms", "Assets fetched", "KB until the network is quiet"],
      [row("First visit", "first"), row("Later visit", "later")],
    ),
  };
}

async function visit(phone: BrowserContext, link: string): Promise<Visit> {
  const page = await phone.newPage();
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(markWhenPainted, NAME_FIELD);
  await page.goto(link, { waitUntil: "networkidle" });
  await page.fill(NAME_FIELD, "Sam");

  const { milliseconds, fetched } = await page.evaluate(() => ({
    milliseconds: performance.getEntriesByName("painted")[0]?.startTime ?? Number.NaN,
    fetched: (performance.getEntries() as PerformanceResourceTiming[])
      .filter(({ transferSize }) => transferSize > 0)
      .map(({ name, transferSize }) => ({ name, transferSize })),
  }));
  await page.close();
  return {
    milliseconds,
    assets: fetched.map(({ name }) => new URL(name).pathname).filter((path) => !/^\/(api|join)\//.test(path)),
    kilobytes: fetched.reduce((total, { transferSize }) => total + transferSize, 0) / 1000,
  };
}

/** Without its folder and its hash. */
function plainName(path: string): string {
  return path.replace(/^\/assets\/(.+)-[\w-]{8}\./, "$1.").replace(/^\//, "");
}

/** Runs in the page. A timer set in an animation frame fires once that frame has been painted. */
function markWhenPainted(selector: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("painted")));
  });
  observer.observe(document, { childList: true, subtree: true });
}
