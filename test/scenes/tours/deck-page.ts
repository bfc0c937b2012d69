// Making a deck, and opening one from its link.
import { activate, field, tap } from "../words.ts";

const LIST = `Tiere und Dinge
Deutsch;English;Notes
das Eichhörnchen;squirrel;n
die Geschwindigkeitsbegrenzung;speed limit;f
قطة;[orange cat];
こんにちは;hello;
🐙;;`;

export async function deckPage({ phone, show }) {
  const page = await phone();
  await page.goto("/deck");
  await show("empty", page, ".shelves_shelf");
  await field(page, "Your list").fill(`${LIST}\nhallo;hello;`);
  await activate(page.locator("summary"));
  await show("problems", page, ".text-list_stops");
  await field(page, "Your list").fill(LIST);
  await activate(page.locator(".cards_pairs button").last());
  await show("pictures", page, ".cards_pictures");
  await activate(page.locator(".cards_pictures button").first());
  await activate(page.locator("summary"));
  await show("ready", page, ".editor_undo .note");
  await tap(page, "Save");
  await show("kept", page, ".spare-offer");
  const first = page.url();
  await tap(page, "Edit");
  await field(page, "Your list").fill("Hund = dog\nKatze = cat\nVogel = bird");
  await show("editing", page, ".editor_titleField");
  await tap(page, "Save");
  await show("changed", page, ".undo .note");
  await page.goto(first);
  await show("other-version", page, "text=You keep another version");
  await tap(page, "Keep both");
  await tap(page, "Edit");
  await field(page, "Your list").fill("Haus = house");
  await page.goto("/deck");
  await show("shelves", page, ".shelves_draft");
  await page.goto("/deck/gone");
  await show("not-here", page, "text=This deck is not on this device");
}
