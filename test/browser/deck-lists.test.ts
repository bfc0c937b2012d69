// What the reader leaves to the browser: encodings and markup. And a long list, from its table to a file and paper.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lines, PETS, pets, word } from "../web/deck/lists.ts";
import { button, sees, seesHeading, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

const open = (page, bytes, name = "list.csv") =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
const rowsInUse = (page) =>
  page
    .locator("tr:has(input[type=checkbox]:checked)")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("button")].map((card) => card.textContent.trim())),
    );
const expectRows = (page, rows) => expect.poll(() => rowsInUse(page)).toEqual(rows);

async function deckPage(options) {
  const page = await party.device(options);
  await page.goto("/deck");
  return page;
}

test("a file in Unicode opens at once, and any other after a tap on the row that looks right", async () => {
  const page = await deckPage();
  const utf16 = (text) => Buffer.from(text, "utf16le");
  for (const [at, encode] of [
    Buffer.from,
    utf16,
    (text) => utf16(text).swap16(),
    (text) => utf16(text.slice(1)),
  ].entries()) {
    await open(page, encode(`\ufeff${pets("\t")}\nżółw\t${at}`));
    await expectRows(page, [...PETS, ["żółw", `${at}`]]);
  }

  const rest = "\r\ndog;hound\r\nsun;star\r\n";
  const saved = (hex, back) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from(`;${back}${rest}`)]);
  for (const [face, back, bytes] of [
    ["café", "coffee", saved("636166e9", "coffee")],
    ["żółw", "turtle", saved("bff3b377", "turtle")],
    ["кіт", "cat", saved("eab3f2", "cat")],
    ["قطة", "cat", saved("ded8c9", "cat")],
    ["苹果", "apple", saved("c6bbb9fb", "apple")],
    ["ねこ", "cat", saved("82cb82b1", "cat")],
  ]) {
    await open(page, bytes);
    await sees(page, "This file is not Unicode");
    expect(await button(page, "Host").count()).toBe(0);
    await page.locator(".question_answer", { hasText: `${face};${back}` }).dispatchEvent("click");
    await expect.poll(async () => (await rowsInUse(page))[0]).toEqual([face, back]);
  }

  for (const [bytes, reason] of [
    [new Uint8Array(64), "not a list of words"],
    [" \r\n", "nothing in this file"],
    ["a,b\n".repeat(50_001), "far more than the 10,000 pairs"],
  ]) {
    await open(page, bytes);
    await sees(page.getByRole("alert"), reason);
  }
  expect(await rowsInUse(page)).toHaveLength(3);
});

test("Anki's markup becomes words and fetches nothing, and markup from elsewhere is asked about", async () => {
  const page = await deckPage();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const notes = [
    ["dog[sound:dog.mp3]", "<b>perro</b>&nbsp;", "dog", "perro"],
    ["10<sup>3</sup>", "H<sub>2</sub>O", "10³", "H₂O"],
    ["caf&eacute;", '<span style="color: red;">black</span><br>coffee<img src="cup.png">', "café", "black coffee"],
    ["{{c1::Rome}} is in Italy", "", "… is in Italy", "Rome"],
    ["<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "1 &lt; 2", "猫", "1 < 2"],
  ];
  const list = page.getByLabel("Your list");
  await list.fill(notes.map((note) => note.slice(0, 2).join("\t")).join("\n"));
  await expectRows(
    page,
    notes.map((note) => note.slice(2)),
  );
  expect(fetched.filter((url) => url.includes("cup"))).toEqual([]);

  await list.fill("<b>x</b>\tbold\n<i>x</i>\titalic\n&amp;\tand");
  await page.getByRole("button", { name: "As it is written" }).click();
  await expect.poll(async () => (await rowsInUse(page))[0]).toEqual(["<b>x</b>", "bold"]);
});

test("10,000 pasted rows are corrected in their table, and leave by lesson, as a file and on paper", async () => {
  const teacher = await deckPage({ permissions: ["clipboard-read", "clipboard-write"] });
  const rows = lines(10_001, (at) => `${1 + Math.floor(at / 100)}\t${word(at)}\t${word(at * 7919)}é`);
  await teacher.getByLabel("Your list").focus();
  await teacher.keyboard.insertText(`Unit\tEnglish\tFrench\n${rows}`);
  await tap(teacher, "Leave out the rest, from row 10,002");
  await sees(teacher, "10,000 pairs in 100 lessons");
  await teacher.getByLabel("Find a word").fill(`${word(150 * 7919)}é`);
  await tap(teacher, word(150));
  await teacher.getByRole("dialog").getByLabel("Side 1").fill("=1+1");
  await tap(teacher, "Done");
  await teacher.getByLabel("Language 2").selectOption("Spanish");
  await teacher.getByLabel("Name of the deck").fill("Everything");
  await tap(teacher, "Save");
  await sees(teacher, "too long for a link");
  expect(new URL(teacher.url()).hash).toBe("");

  const [download] = await Promise.all([teacher.waitForEvent("download"), tap(teacher, "Save as CSV")]);
  await teacher.getByLabel("Share, save or print").selectOption("Unit 2");
  await tap(teacher, "Share this lesson");
  await sees(teacher, "Copied");
  const link = await teacher.evaluate(() => navigator.clipboard.readText());
  await teacher.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await teacher.emulateMedia({ media: "print" });
  expect(await teacher.locator("bdi:visible").count()).toBe(200);
  expect(await teacher.locator(".print [lang=es]").first().innerText()).toBe(`${word(100 * 7919)}é`);
  await teacher.emulateMedia({ media: null });

  const colleague = await deckPage();
  await open(colleague, readFileSync(await download.path()));
  await sees(colleague, "10,000 pairs in 100 lessons");
  await tap(colleague, "Save");
  await seesHeading(colleague, "Everything");
  await colleague.goto(link);
  await seesHeading(colleague, "Unit 2 · Everything");
  await colleague.getByRole("img", { name: "=1+1" }).waitFor();
});
