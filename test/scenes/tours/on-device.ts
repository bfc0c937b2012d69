// A game that runs in the page, and the home page around it.
import { setHidden } from "../../browser/support/device.ts";
import { tap } from "../words.ts";

export async function onDevice({ phone, show }) {
  const page = await phone();
  await page.goto("/play");
  await show("none", page, "text=No game here");

  await page.goto("/play/match-maker/bots");
  await show("lobby", page, ".players_bot");
  await page.goto("/play/match-maker");
  await tap(page, "Deal");
  await page.locator(".game-layout").waitFor();
  await setHidden(page, true);
  await show("paused", page, ".play-page_pausedCover");
  await setHidden(page, false);
  await tap(page, "Room and players");
  await show("menu", page, ".dialog .member-list");

  const other = await page.context().newPage();
  await other.goto("/play");
  await show("elsewhere", page, "text=Another tab has taken over");
  await other.close();

  await page.goto("/play/matchstix");
  await show("unfinished", page, "text=You have a game going");
  await page.goto("/");
  await page.locator(".home-page_offer").waitFor();
  await page.context().setOffline(true);
  await tap(page.locator(".game-box").first(), "Host");
  await show("home-offline", page, ".game-box .problem");
  await page.context().setOffline(false);

  await page.evaluate(() => localStorage.setItem("matchbox:game", "{"));
  await page.goto("/play/matchstix");
  await show("unreadable", page, "text=Your saved game cannot be opened");
}
