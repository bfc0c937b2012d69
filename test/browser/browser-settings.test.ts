import { expect, test, vi } from "vitest";
import { button, hostRoom, joinRoom, memberNames, sees, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

/** Runs in the page, and does to it what Chrome's translator does, which needs a network. It translates into capitals. */
function translate() {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest("font")) continue;
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
    text.replaceWith(outer);
  }
}

test("a page that the browser translates goes on changing, and names and codes stay as they are", async () => {
  const [page, plain] = [await party.device(), await party.device()];
  const ada = await party.clients.host("match-maker", "Ada");
  const { code } = ada.room;
  await joinRoom(page, code, "Sam");
  const { identity } = await page.evaluate(() => history.state);
  await plain.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
  await plain.goto(`/join/${code}`);

  const read = (one) => one.locator("main").textContent();
  async function expectBothToSay(words) {
    await sees(plain, words);
    // Either page may still be fetching a part, so both are read again until they agree.
    await vi.waitFor(
      async () => expect((await read(page)).toUpperCase()).toBe((await read(plain)).toUpperCase()),
      20_000,
    );
    await page.evaluate(translate);
  }

  await expectBothToSay("Players · 2");
  const ben = await party.clients.join(code, "Ben");
  await expectBothToSay("Players · 3");
  await ada.do({ type: "rename", name: "Adele" });
  await expectBothToSay("Adele will start");
  expect(await memberNames(page)).toEqual(["Adele", "Sam", "Ben"]);
  expect(await read(page)).toContain(`ROOM CODE${code}`);

  await Promise.all([tap(page, "HIDE CODE"), tap(plain, "Hide code")]);
  await expectBothToSay("Show code");
  expect(await read(page)).not.toContain(code);
  await ada.do({ type: "make-host", member: ben.you });
  await expectBothToSay("Ben will start");
  await ben.do({ type: "start" });
  await expectBothToSay("Ben is choosing");
});

test("a wake lock that throws, and then is refused, is asked for again at each tap until it is held", async () => {
  const page = await party.device();
  await page.addInitScript(() => {
    window.answers = [];
    WakeLock.prototype.request = () => {
      answers.push(window.answer ?? "throws");
      if (!window.answer) throw new TypeError("Not here");
      const lock = { released: false, release: async () => undefined };
      return answer === "grants" ? Promise.resolve(lock) : Promise.reject(new DOMException("", "NotAllowedError"));
    };
  });
  await hostRoom(page, "Sam");
  await button(page, "Start").waitFor();
  await page.waitForFunction(() => answers.length > 0);
  for (const answer of ["refuses", "grants", "grants"]) {
    await page.evaluate((next) => Object.assign(window, { answer: next }).answers, answer);
    await page.getByText("Room code").tap();
  }
  expect(await page.evaluate(() => answers)).toEqual(["throws", "refuses", "grants"]);
});

test("a browser that is too old gets a sentence, and no other browser does, even before the script has come", async () => {
  const sentence = (page) => page.getByText("This browser is too old");
  const slow = await party.device({ serviceWorkers: "block" });
  await slow.route("**/*.js", (request) => request.abort());
  await slow.goto("/");
  expect([await sentence(slow).count(), await sentence(slow).isVisible()]).toEqual([1, false]);

  const old = await party.device({ serviceWorkers: "block" });
  await old.addInitScript(() => delete window.ResizeObserver);
  await old.route("**/*.css", async (request) => {
    const styles = await (await request.fetch()).text();
    await request.fulfill({
      contentType: "text/css",
      body: styles.replace(/backdrop-filter|aspect-ratio/g, "unknown"),
    });
  });
  await old.goto("/");
  expect(await sentence(old).isVisible()).toBe(true);
});
