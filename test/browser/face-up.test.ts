import { expect, test } from "vitest";
import { button, choose, enterName, joinRoom, sees, tap, watchRoom } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

const ROWS = Array.from({ length: 300 }, (_, row) => [
  `word ${row + 1}`,
  `ことば ${row + 1}`,
  `Unit ${1 + Math.floor(row / 12)}`,
]);
const answerTo = (question) => question.replace("word", "ことば");

const cardsIn = (page, column) => page.getByRole("group", { name: column }).locator("[aria-disabled=false]");
const pick = (page, text) => button(page, text).and(page.locator("[aria-disabled=false]")).click();

/** The words on the cards of a column, once they can be picked. */
async function read(page, column) {
  await cardsIn(page, column).first().waitFor();
  return cardsIn(page, column).locator(".visually-hidden").allTextContents();
}

async function win(page, pairs) {
  const won = [];
  while (won.length < pairs) {
    const [question] = await read(page, "Questions");
    for (const text of [question, answerTo(question)]) await pick(page, text);
    await button(page, question).waitFor({ state: "detached" });
    won.push(question);
  }
  return won;
}

test("one unit of 300 pasted words is raced face up on two phones and a TV, and learnt on alone the next day", async () => {
  const [sam, alex] = [await party.device({ viewport: { width: 320, height: 568 } }), await party.device()];
  const screen = await party.device({ viewport: { width: 1280, height: 720 } });
  const sent = [];
  sam.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));

  await sam.goto("/deck");
  await sam
    .getByLabel("Your list")
    .fill([["English", "Japanese", "Unit"], ...ROWS].map((row) => row.join("\t")).join("\n"));
  await tap(sam, "Host");
  await enterName(sam, "Sam");
  const code = sam.url().split("/").at(-1);
  await joinRoom(alex, code, "Alex");
  await watchRoom(screen, code);
  await tap(sam, "Start");
  await tap(sam, "Lessons Unit 1");
  for (const name of [/^Unit 1 /, /^Unit 3 /]) await sam.getByRole("checkbox", { name }).click();
  await tap(sam, "Done");
  await sees(screen, "Unit 3");
  const unit = ROWS.slice(24, 36).map(([question]) => question);
  const decks = sent.filter((text) => text.includes("set-deck")).map((text) => JSON.parse(text).deck.pairs);
  expect(decks.map((pairs) => pairs.length)).toEqual([12, 12]);
  expect(decks[1].map(([question]) => question)).toEqual(unit);

  await sees(sam, "Face up");
  for (const choice of ["Race", "6"]) await choose(sam, choice);
  await tap(sam, "Deal");
  await alex.getByRole("group", { name: "Answers" }).waitFor();
  await party.server.wind(code, 3000);

  // Sam changes his mind, which costs nothing, and then takes one word for another.
  const [question, other] = await read(sam, "Questions");
  expect(await button(sam, answerTo(other)).locator("bdi").getAttribute("lang")).toBe("ja");
  for (const text of [other, question, answerTo(other)]) await pick(sam, text);
  await sam.locator("[data-outcome=miss]").waitFor();
  await sam.reload();
  expect(await sam.locator("[data-outcome=miss]").textContent()).toBe(`${question}≠${answerTo(other)}`);
  await win(alex, 6);
  const raced = await win(sam, 6);
  await sees(screen, "Right tries: 12 of 13");
  expect(await screen.locator(".face-up-mistakes bdi").allTextContents()).toEqual([
    question,
    answerTo(question),
    answerTo(other),
  ]);

  // The room has gone, and the deck is opened afresh in another tab.
  const nextDay = await sam.context().newPage();
  await sam.close();
  await nextDay.goto("/deck");
  await nextDay.getByRole("region", { name: "Your decks" }).getByText("My deck").click();
  await tap(nextDay, "Play alone");
  await button(nextDay, "Lessons Unit 3").waitFor();
  await sees(nextDay, "Known: 4 of 12");
  await sees(nextDay, "To practise: 2");
  await choose(nextDay, "10");
  await tap(nextDay, "Deal");
  const unmet = unit.filter((word) => !raced.includes(word));
  expect(await win(nextDay, 10)).toEqual(expect.arrayContaining([question, other, ...unmet]));
  await tap(nextDay, "Play again");
  await sees(nextDay, "Known: 12 of 12");
  await tap(nextDay, "Next lesson");
  await button(nextDay, "Lessons Unit 4").waitFor();
});
