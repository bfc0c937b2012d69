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
  await show("empty", page, ".deck-page_shelf");
  await field(page, "Your list").fill(`${LIST}\nhallo;hello;`);
  await activate(page.locator("summary"));
  await show("problems", page, ".editor_stops");
  await field(page, "Your list").fill(LIST);
  await activate(page.locator(".cards_pairs button").last());
  await show("pictures", page, ".cards_pictures");
  await activate(page.locator(".cards_pictures button").first());
  await activate(page.locator("summary"));
  await show("ready", page, ".deck-page_undo .note");
  await tap(page, "Keep and share");
  await show("kept", page, ".deck-page_foot");
}
