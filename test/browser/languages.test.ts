import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/words/build.js";
import { startProxy } from "../support/proxy.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true, ownServer: true });

/** A message without its markup, such as `say("es", "table.wins", { name: "Ana" })`. */
function say(tag, key, values = {}) {
  const [catalogue, name] = key.split(".");
  const message = readLanguage(tag).catalogues.get(catalogue)[name];
  return message.replace(/<\/?\w+>/g, "").replace(/{(\w+)}/g, (_, blank) => values[blank]);
}

const rootOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const press = (scope, name) => scope.getByRole("button", { name }).click();
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const cards = (page) => page.locator(".match-maker-grid_place");

async function arrive(page, tag, code, name) {
  await page.goto(`/join/${code}`);
  await page.getByLabel(say(tag, "room.yourName")).fill(name);
  await page.keyboard.press("Enter");
}

/** The person whose turn it is flips a card that nobody has seen, or a twin that was. */
async function flipOnce(phones, watcher) {
  const { game, events } = await watcher.until(({ game }) => game.status !== "showing-miss" && watcher);
  if (game.result) return;
  const known = new Map(events.flatMap(({ type, card, picture }) => (type === "flipped" ? [[card, picture]] : [])));
  const first = game.up[0]?.card;
  const down = [...Array(12).keys()].filter((card) => card !== first && !game.gone.includes(card));
  const twinOf = (one) => down.find((other) => other !== one && known.has(one) && known.get(other) === known.get(one));
  const sure = first === undefined ? down.find((card) => twinOf(card) !== undefined) : twinOf(first);
  await cards(phones.get(game.active))
    .nth(sure ?? down.find((one) => !known.has(one)) ?? down[0])
    .click();
  await watcher.until(() => watcher.events.length > events.length);
}

test("phones in Spanish and Arabic play an English host's game, with a TV in Japanese", async () => {
  const host = await party.clients.host();
  const { code } = host.room;
  const [ana, omar] = [
    await party.device({ ...PHONE, locale: "es-MX" }),
    await party.device({ ...PHONE, locale: "ar" }),
  ];
  const tv = await party.device({ ...TV, locale: "ja-JP" });
  await tv.goto(`/watch/${code}`);
  await arrive(ana, "es", code, "Ana");
  await host.until(({ room }) => room.members[1]);

  await host.do({ type: "lock", locked: true });
  await arrive(omar, "ar", code, " ");
  await omar.getByText(say("ar", "refusals.name-blank")).waitFor();
  await arrive(omar, "ar", code, "عمر");
  await heading(omar, say("ar", "knocking.knocked"));
  await host.do({ type: "lock", locked: false });
  const [, ...seats] = await host.until(({ room }) => room.members[2] && room.members);
  expect(await Promise.all([ana, omar, tv].map(rootOf))).toEqual(["es ltr", "ar rtl", "ja ltr"]);

  await host.do({ type: "rename", name: "yellow duck" });
  await ana.getByText("Pato amarillo", { exact: true }).first().waitFor();
  await tv.getByText(say("ja", "pictures.yellow-duck"), { exact: true }).first().waitFor();

  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "tiny", clock: "off" } });
  for (const page of [ana, omar]) {
    const [a1, b1] = [await cards(page).nth(0).boundingBox(), await cards(page).nth(1).boundingBox()];
    expect(await cards(page).first().getAttribute("aria-label")).toContain("A1");
    expect(a1.x).toBeLessThan(b1.x);
  }

  const phones = new Map(seats.map(({ id }, seat) => [id, [ana, omar][seat]]));
  while (!host.game.result) await flipOnce(phones, host);
  const winners = host.game.result.places.filter(({ place }) => place === 1);
  const [name, other] = winners.map(({ member }) => seats.find(({ id }) => id === member).name);
  await heading(tv, say("ja", other ? "table.bothWin" : "table.wins", { name, other }));
  for (const [page, tag] of [
    [ana, "es"],
    [omar, "ar"],
  ]) {
    await page.getByRole("button", { name: say(tag, "room.review") }).waitFor();
  }
});

test("a language chosen in mid-game loses nothing, and is remembered though its cookie runs out", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  await arrive(page, "en", host.room.code, "Sam");
  await host.until(({ room }) => room.members[1]);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "tiny", clock: "off" } });
  await cards(page).first().click();
  const [{ picture }] = await host.until(({ game }) => game.up[0] && game.up);

  await press(page, "Room and players");
  await press(page, "Language English");
  await press(page, "Português");
  await page.getByLabel(say("pt", `pictures.${picture.replace(" ", "-")}`)).waitFor();
  expect(page.url()).toBe(`${party.server.url}/join/${host.room.code}`);
  expect(host.room.members.map(({ name }) => name)).toEqual(["Host", "Sam"]);

  await page.context().clearCookies();
  await page.goto("/", { waitUntil: "commit" });
  await page.getByText(say("pt", "home.watch")).waitFor();
});

test("a TV's remote changes its language, on the code pad and in a room", async () => {
  const { room } = await party.clients.host();
  const tv = await party.device(TV);
  const byRemote = async (...keys) => {
    for (const key of keys) await tv.keyboard.press(key);
  };
  await tv.goto("/watch");
  await tv.locator(".code-pad_keys :focus").waitFor();
  await byRemote(...Array(5).fill("ArrowDown"), "Enter");
  await heading(tv, "Language");
  await byRemote("ArrowDown", "ArrowRight", "Enter");
  await heading(tv, say("es", "tv.watchHere"));

  await tv.goto(`/watch/${room.code}`);
  await heading(tv, "Match Maker");
  await byRemote("ArrowDown", "ArrowDown", "Enter");
  await heading(tv, say("es", "ui.language"));
  await byRemote("ArrowDown", "Enter");
  await tv.getByText("Hide code").waitFor();
});

test("a language is chosen on a slow line, works with the server dead, and another says that it needs one", async ({
  onTestFinished,
}) => {
  const proxy = await startProxy(party.server.port);
  onTestFinished(proxy.stop);
  const page = await party.device({ ...PHONE, baseURL: proxy.url, serviceWorkers: "allow" });
  const untilKept = (file) =>
    page.waitForFunction((name) => {
      const worker = navigator.serviceWorker.controller;
      return worker?.scriptURL.endsWith(name) && worker.state === "activated";
    }, file);
  await page.goto("/");
  await untilKept("/sw.js");
  await press(page, "Language English");
  // The reload takes longer than the service worker waits for any other page.
  proxy.delay(() => 1100);
  await press(page, "Deutsch");
  await page.locator("html[lang|=de]").waitFor({ state: "attached" });
  proxy.delay(() => 0);
  await untilKept("/sw-de.js");
  proxy.cut();

  await page.goto("/daily/match-maker");
  await page.getByRole("button", { name: say("de", "table.howToPlay") }).waitFor();
  await page.goto("/");
  await press(page, "Deutsch");
  await press(page, "Italiano");
  await page.getByText(say("de", "ui.languageNeedsNetwork")).waitFor();

  // The line may also go between the choice and the reload.
  await page.evaluate(() => localStorage.setItem("matchbox:language", '{"version":1,"value":"it"}'));
  await page.goto("/");
  await page.locator(".toast").getByText(say("de", "ui.languageNeedsNetwork")).waitFor();
});
