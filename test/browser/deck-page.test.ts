import { expect, test } from "vitest";
import { rowsOfText, workbookOf } from "../web/deck/workbooks.ts";
import { button, enterName, sees, seesHeading, tap } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const ROWS = [
  ["English", "Spanish"],
  ["dog", "perro"],
  ["cat", "gato"],
  ["&lt;b>bird&lt;/b>", "pájaro"],
];
const faces = (page) =>
  page
    .getByRole("list", { name: "The cards" })
    .locator("li > *")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label")));
const FACES = ["dog", "perro", "orange cat", "gato", "<b>bird</b>", "pájaro"];

test("a workbook becomes a deck that outlasts a reload and a delete, and a colleague hosts it from its link", async () => {
  const teacher = await party.device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.goto("/");
  await teacher.getByRole("link", { name: "Make your own cards" }).click();
  const choose = (name, bytes) =>
    teacher.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  const sheets = [
    { name: "One", rows: rowsOfText(ROWS) },
    { name: "Two", rows: rowsOfText(ROWS.slice(1, 3)) },
  ];
  await choose("Pets.xlsx", workbookOf(sheets));
  await sees(teacher, "Pairs start on line 2.");
  // Another sheet can be chosen after an edit, and the edit had back.
  const list = teacher.getByLabel("Your list");
  await list.fill(`${await list.inputValue()}\n`);
  await teacher.getByLabel(/^Sheet/).selectOption("Two");
  await sees(teacher, "2 pairs");
  await tap(teacher, "Undo");
  expect(await list.inputValue()).toMatch(/pájaro\n$/);
  await choose("Pets.pdf", "%PDF-1.7");
  await sees(teacher, "This is a document");
  await tap(teacher, "cat");
  await tap(teacher.getByRole("dialog"), "orange cat");
  await teacher.reload();
  await expect.poll(() => faces(teacher)).toEqual(FACES);

  await tap(teacher, "Keep and share");
  await tap(teacher, "Share its link");
  await sees(teacher, "Copied");
  const link = await teacher.evaluate(() => navigator.clipboard.readText());
  await tap(teacher, "Delete");
  await button(teacher, "Undo").waitFor();
  expect(await button(teacher, "Pets 3 pairs").count()).toBe(0);
  await tap(teacher, "Undo");
  await button(teacher, "Pets 3 pairs").waitFor();

  const colleague = await party.device();
  await colleague.goto(link.slice(0, -9));
  await seesHeading(colleague, "This link was cut short");
  await colleague.goto(`${link}).`);
  await seesHeading(colleague, "Pets");
  expect(await faces(colleague)).toEqual(FACES);
  await tap(colleague, "Keep it");
  await sees(colleague, "3 pairs, kept on this device");
  await tap(colleague, "Host");
  await enterName(colleague, "Sam");
  await button(colleague, "Room and players").waitFor();
});

test("an edit takes a kept deck's place, but another list pasted over it does not", async () => {
  const page = await party.device();
  await page.goto("/deck");
  const list = page.getByLabel("Your list");
  await list.fill("Pets\ndog - perro\ncat - gato\nbird - pájaro");
  await tap(page, "Keep and share");
  await tap(page, "Edit");
  await list.fill(`${await list.inputValue()}\nfish = pez`);
  await tap(page, "Keep and share");
  await tap(page, "Edit");
  await list.selectText();
  await list.dispatchEvent("paste");
  await list.fill("Sums\n1 + 1 = 2\n2 + 2 = 4\n3 + 3 = 6");
  await tap(page, "Keep and share");
  await page.goto("/deck");
  for (const name of ["Pets 4 pairs", "Sums 3 pairs"]) await button(page, name).waitFor();
  expect(await button(page, "Pets 3 pairs").count()).toBe(0);
});
