import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rowsOfText, workbookOf } from "../web/deck/workbooks.ts";
import { button, choose, enterName, sees, seesHeading, summary, tap } from "./support/pages.ts";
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

test("a workbook becomes a deck that outlasts a reload and a delete, and a colleague hosts it from its link, in that room alone", async () => {
  const teacher = await party.device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.goto("/");
  await teacher.getByRole("button", { name: "More ways to play" }).click();
  await teacher.getByRole("link", { name: "Make your own cards" }).click();
  const open = (name, bytes) =>
    teacher.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  const sheets = [
    { name: "One", rows: rowsOfText(ROWS) },
    { name: "Two", rows: rowsOfText(ROWS.slice(1)) },
  ];
  await open("Pets.xlsx", workbookOf(sheets));
  await teacher.getByRole("button", { name: "One English" }).click();
  await teacher.getByRole("checkbox", { name: "Row 2" }).uncheck();
  await sees(teacher, "Add 1 more pair");
  await teacher.getByRole("checkbox", { name: "Row 2" }).check();
  // Another sheet can be chosen after an edit, and the edit had back.
  await tap(teacher, "cat");
  await teacher.getByRole("button", { name: "Picture" }).first().click();
  await tap(teacher.getByRole("dialog").last(), "orange cat");
  await tap(teacher, "Choose another sheet");
  await teacher.getByRole("button", { name: "Two dog" }).click();
  await tap(teacher, "Undo");
  await open("Pets.pdf", "%PDF-1.7");
  await sees(teacher, "This is a document");
  await teacher.getByLabel("Name of the deck").fill("Pets");
  await teacher.reload();

  await tap(teacher, "Save");
  await sees(teacher, "kept on this device");
  expect(await faces(teacher)).toEqual(FACES);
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
  const code = colleague.url().split("/").pop();
  await colleague.close();
  const screen = await party.clients.watch(code);
  await screen.until(({ room }) => room.deck?.title === "Pets");

  // A table that was never reached leaves its deck for no other.
  await tap(teacher, "Pets 3 pairs");
  await tap(teacher, "Host");
  await teacher.getByLabel("Your name").waitFor();
  await teacher.goto("/play/match-maker");
  await sees(summary(teacher), "Picture cards");
});

const PETS = "Pets\ndog - perro\ncat - gato\nbird - pájaro";
const SUMS = "Sums\n1 + 1 = 2\n2 + 2 = 4\n3 + 3 = 6";
const list = (page) => page.getByLabel("Your list");
const shelf = (page, name = "Your decks") => page.getByRole("region", { name }).getByRole("button").allInnerTexts();
const expectShelf = (page, boxes, name) =>
  expect.poll(() => shelf(page, name)).toEqual(boxes.map((box) => expect.stringMatching(box)));

/** A kept deck is edited as a table, which is cleared to take another list. */
async function replace(page, text) {
  await tap(page, "Clear the list");
  await list(page).fill(text);
}

async function make(page, text, write = (_, typed) => list(page).fill(typed)) {
  await write(page, text);
  await tap(page, "Save");
  await sees(page, "kept on this device");
}

test("only the editor that names a deck changes it, and each change and deletion can be undone", async () => {
  const page = await party.device();
  await page.goto("/deck");
  await make(page, PETS);
  await tap(page, "Edit");
  await seesHeading(page, "Editing Pets");
  await page.getByLabel("Add more pairs").fill("fish = pez");
  await page.goBack();
  await sees(page, "A new deck");
  await make(page, SUMS);
  await tap(page, "All decks");
  await expectShelf(page, [/Sums\s+3 pairs/, /Pets\s+3 pairs/]);

  await page.getByRole("button", { name: "Changes to Pets" }).click();
  await sees(page, "4 pairs");
  await tap(page, "Cancel");
  await sees(page, "3 pairs, kept on this device");
  await tap(page, "Undo");
  await replace(page, "dog\tperro\ncat\tgato\nbird\tave\nfish\tpez\nfox\tzorro");
  await tap(page, "Save");
  await seesHeading(page, "Pets");
  await sees(page, "5 pairs, kept on this device");
  await tap(page, "Undo");
  await sees(page, "3 pairs, kept on this device");

  await tap(page, "Delete");
  await tap(page, "Sums 3 pairs");
  await tap(page, "Delete");
  await expectShelf(page, []);
  for (const title of ["Pets", "Sums"]) await tap(page.locator(".note", { hasText: title }), "Undo");
  await expectShelf(page, [/Sums/, /Pets/]);
  await expectShelf(page, [], "Not saved yet");
});

test("two tabs have a draft each, which outlasts its tab, and neither's Save destroys the other's", async () => {
  const one = await party.device();
  const other = await one.context().newPage();
  for (const page of [one, other]) await page.goto("/deck");
  await list(one).fill(PETS);
  await list(other).fill(SUMS);
  await expectShelf(one, [/Sums/], "Not saved yet");
  await one.reload();
  expect(await list(one).inputValue()).toBe(PETS);
  await tap(one, "Save");
  await tap(one, "Edit");
  await replace(one, "dog = Hund\ncat = Katze\nbird = Vogel");

  await other.goto(one.url());
  await replace(other, "dog = chien\ncat = chat\nbird = oiseau");
  await tap(other, "Save");
  await sees(one, "changed elsewhere");
  await other.close();
  await tap(one, "Save");
  await tap(one, "All decks");
  await expectShelf(one, [/dog · Hund/, /dog · chien/]);
  await one.getByRole("button", { name: "A new deck Sums" }).click();
  await expect.poll(() => list(one).inputValue()).toBe(SUMS);
});

test("a corrected link offers to replace the deck that was kept from the first", async () => {
  const [teacher, pupil] = [await party.device(), await party.device()];
  await teacher.goto("/deck");
  await make(teacher, PETS);
  await pupil.goto(teacher.url());
  await tap(pupil, "Keep it");
  await tap(teacher, "Edit");
  await make(teacher, "dog = perro\ncat = gato\nbird = ave\nfish = pez", replace);
  await pupil.goto(teacher.url());
  await tap(pupil, "Replace mine");
  await sees(pupil, "4 pairs, kept on this device");
  await tap(pupil, "All decks");
  await expectShelf(pupil, [/4 pairs/]);
});

test("what release 10624f4 kept opens, and a best belongs to one deck, whatever it is called", async () => {
  const page = await party.device();
  await page.goto("/notices.txt");
  const stored = readFileSync("test/web/deck/samples/storage-10624f4.json", "utf8");
  await page.evaluate((items) => Object.assign(localStorage, JSON.parse(items)), stored);
  await page.goto("/deck");
  await expectShelf(page, [/My deck/, /dog · Hund/, /dog · perro/]);
  await page.getByRole("button", { name: "Changes to Pets" }).click();
  await page.getByLabel("Name of the deck").fill("Animals");
  await make(page, "dog = perro\ncat = gato\nbird = ave");
  await tap(page, "Play alone");
  await choose(page, "Face down");
  await tap(page, "Deal");
  await sees(page, "5 your best");

  await page.goto("/deck");
  await list(page).fill(SUMS.replace("Sums", "Animals"));
  await tap(page, "Play alone");
  await tap(page, "Start a new game");
  await choose(page, "Face down");
  await tap(page, "Deal");
  await sees(page, "– your best");
});

test("with the database full, a deck is not said to be kept, and can still be shared and played", async () => {
  const page = await party.device({ ...PHONE, locale: "en" });
  await page.goto("/deck");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: party.server.url, quotaSize: 1 });
  await page.reload();
  await list(page).fill(PETS);
  await tap(page, "Save");
  await sees(page.getByRole("alert"), "no room to keep the deck");
  await button(page, "Share its link").waitFor();
  await page.reload();
  expect([await list(page).inputValue(), await shelf(page)]).toEqual([PETS, []]);
  await tap(page, "Play alone");
  await sees(page, "Cards: ");
});
