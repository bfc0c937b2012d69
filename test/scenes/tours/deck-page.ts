// Making a deck, and opening one from its link.
import { rowsOfText, workbookOf } from "../../web/deck/workbooks.ts";
import { activate, field, tap } from "../words.ts";

const LIST = `Tiere und Dinge
Deutsch;English;Notes;Unit;Example
das Eichhörnchen;squirrel;n;1;
die Geschwindigkeitsbegrenzung;speed limit;f;1;
قطة;[orange cat];;1;
hallo;;;1;
こんにちは;hello;;1;
${Array.from({ length: 24 }, (_, at) => `${at} × 2;${at * 2};;2;`).join("\n")}
🐙;;;2;`;

const SHEET = rowsOfText(["Hund dog", "Katze cat", "Vogel bird"].map((pair) => pair.split(" ")));

export async function deckPage({ phone, show }) {
  const page = await phone();
  const open = (bytes) =>
    page.setInputFiles("[type=file]", { name: "1.csv", mimeType: "", buffer: Buffer.from(bytes) });
  await page.goto("/deck");
  await show("empty", page, ".shelves_shelf");
  await open(Buffer.from("\xbf\xf3\xb3w;turtle\npies;dog\nkot;cat", "latin1"));
  await show("encoding", page, ".question_line");
  await open(workbookOf(["Tiere", "Mehr Tiere"].map((name) => ({ name, rows: SHEET }))));
  await show("sheet", page, "text=Mehr Tiere");
  await field(page, "Your list").fill("猫,ねこ,cat\n犬,いぬ,dog\n鳥,とり,bird");
  await show("question", page, ".question_pair");
  await field(page, "Your list").fill(LIST);
  await show("table", page, ".findings_finding");
  await activate(page.locator(".list-table_table button").nth(4));
  await show("row", page, ".row-dialog_side");
  await activate(page.locator(".row-dialog_side button").last());
  await show("pictures", page, ".cards_pictures");
  await activate(page.locator(".cards_pictures button").first());
  await show("ready", page, ".editor_undo .note");
  await tap(page, "Save");
  await show("kept", page, ".spare-offer");
  const first = page.url();
  await tap(page, "Edit");
  await field(page, "Add more pairs").fill("Hund = dog\nKatze = cat\nVogel = bird");
  await tap(page, "Save");
  await show("changed", page, ".undo .note");
  await page.goto(first);
  await show("other-version", page, "text=You keep another version");
  await tap(page, "Keep both");
  await tap(page, "Edit");
  await field(page, "Add more pairs").fill("Haus = house");
  await show("editing", page, ".editor_titleField");
  await page.goto("/deck");
  await show("shelves", page, ".shelves_draft");
  await page.goto("/deck/gone");
  await show("not-here", page, "text=This deck is not on this device");
}
