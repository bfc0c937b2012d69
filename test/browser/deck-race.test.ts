import { expect, test } from "vitest";
import { card, readBoard } from "./support/match-maker.ts";
import { choose, enterName, joinRoom, sees, tap, watchRoom } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

const PAIRS = Array.from({ length: 24 }, (_, pair) => [
  `Geschwindigkeitsbegrenzung ${pair}`,
  `${pair % 2 ? "お誕生日おめでとうございます" : "السلام عليكم ورحمة الله"} ${pair}`,
]);
const PLACES = Array.from({ length: 48 }, (_, place) => "ABCDEF"[place % 6] + (1 + Math.floor(place / 6)));
const FACE = /Geschwindigkeit|誕生日|السلام/;

function overhear(page) {
  const texts = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => texts.push(payload)));
  return texts;
}

/** Turns a card as soon as it can be turned, and gives the face that is then shown large. */
async function turn(page, place, order) {
  await card(page, place).and(page.locator("[aria-disabled=false]")).dispatchEvent("click");
  await page.getByRole("log").getByText(`You flipped ${place},`).last().waitFor({ state: "attached" });
  return page.locator(".deck-board_turnedCards > div").nth(order).locator("bdi").textContent();
}

test("24 pasted pairs are raced face down on two phones and a TV, which learns no face", async () => {
  const small = { viewport: { width: 320, height: 568 } };
  const [sam, alex] = [await party.device(small), await party.device()];
  const screen = await party.device({ viewport: { width: 1280, height: 720 } });
  const [heardByAlex, heardByTv] = [overhear(alex), overhear(screen)];

  await sam.goto("/deck");
  await sam.getByLabel("Your list").fill(PAIRS.map((pair) => pair.join("\t")).join("\n"));
  await tap(sam, "Host");
  await enterName(sam, "Sam");
  const code = sam.url().split("/").at(-1);
  await joinRoom(alex, code, "Alex");
  await watchRoom(screen, code);
  await tap(sam, "Start");
  await sees(screen, "Cards: ");
  for (const choice of ["Race", "Face down", "Hard"]) await choose(sam, choice);
  await tap(sam, "Deal");
  await card(alex, "F8").waitFor();
  await party.server.wind(code, 3000);

  // Sam goes along the board until two faces that he has seen in different tries are a pair.
  const seen = new Map();
  // By the order of seeing, so that of two pairs in one try it is the one that he has already passed over.
  const knownPair = () =>
    [...seen.keys()]
      .slice(-2)
      .map((face) => PAIRS.find((pair) => pair.includes(face)))
      .find((pair) => pair.every((face) => seen.has(face)));
  const unturned = [...PLACES];
  let firstFace = null;
  while (!knownPair()) {
    const places = unturned.splice(0, 2);
    const faces = [await turn(sam, places[0], 0), await turn(sam, places[1], 1)];
    firstFace ??= faces[0];
    const wasLucky = PAIRS.some((pair) => pair.every((face) => faces.includes(face)));
    if (!wasLucky) for (const [order, face] of faces.entries()) seen.set(face, places[order]);
  }
  expect(PAIRS.flat()).toEqual(expect.arrayContaining([...seen.keys()]));
  const large = await sam.locator(".deck-board_turnedCards bdi").evaluateAll((faces) =>
    faces.map((face) => ({
      isLarge: Number.parseFloat(face.style.fontSize) >= 12,
      fits: face.scrollWidth <= face.clientWidth && face.offsetHeight <= face.parentElement.clientHeight,
    })),
  );
  expect(large).toEqual(Array(2).fill({ isLarge: true, fits: true }));
  expect([...heardByAlex, ...heardByTv].filter((text) => FACE.test(text))).toEqual([]);
  expect(await turn(alex, "A1", 0)).toMatch(FACE);

  // He forgets it once, and then takes it.
  const pair = knownPair();
  const [one, other] = pair.map((face) => seen.get(face));
  const wrong = [...seen.values()].find((place) => place !== one && place !== other);
  for (const [index, place] of [one, wrong, one, other].entries()) {
    await turn(sam, place, index % 2);
    await card(sam, place).locator("[data-look=turning]").waitFor({ state: "detached" });
  }
  await sam.reload();
  await expect.poll(() => readBoard(sam)).toMatchObject({ [one]: "empty", [other]: "empty" });

  await tap(sam, "Pause or end the race");
  await sam.locator(".dialog .danger").click();
  await tap(sam, "Review and replay");

  await alex.goto(await sam.getByRole("link", { name: "Watch replay" }).getAttribute("href"));
  await tap(alex, "Step forward");
  expect(await alex.locator(".deck-board_turnedCards bdi").textContent()).toBe(firstFace);
  expect(heardByTv.filter((text) => FACE.test(text))).toEqual([]);
});

test.each([
  ["a short word stays whole on a tall card, where two halves of it would be larger", "bookshop", "easy", 390, 844],
  ["a word of 11 wide letters stays whole at Hard on a small phone", "grandmother", "hard", 320, 568],
])("%s", async (_, word, level, width, height) => {
  const host = await party.clients.host("match-maker", "Sam");
  const page = await party.device({ viewport: { width, height } });
  await joinRoom(page, host.room.code, "Alex");
  await host.do({ type: "start" });
  const pairs = Array.from({ length: 24 }, (_, pair) => [`${word} ${pair}`, `${pair} ${word}`]);
  await host.do({ type: "set-deck", deck: { title: "Shops", pairs } });
  await host.do({ type: "deal", options: { level, clock: "off" } });
  if (host.game.active === host.you) await host.do({ type: "move", turn: host.game.turn, move: { card: 0 } });
  else await turn(page, "A1", 0);
  const face = card(page, "A1").locator("bdi[style*=font-size]");
  expect(await face.evaluate(({ style }) => style.wordBreak)).toBe("normal");
});
