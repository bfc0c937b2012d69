import { legalMoves } from "../../../src/games/matchstix/moves.ts";
import { FAMILY, longNames } from "../guests.ts";
import { activate, tap } from "../words.ts";

/** Several people at one device. */
export async function sharing({ gather, phone, phoneOf, tv, show }) {
  const party = await gather("matchstix", FAMILY.slice(0, 2));
  const { host } = party;
  for (const name of [FAMILY[2], ...longNames(1)]) await host.do({ type: "add-guest", name });
  const [page, screen] = [await phoneOf(host), await tv(party.code)];
  await show("lobby", page, ".lobby");
  await show("tv-lobby", screen, ".member-list");
  await tap(page, "Add or change guests");
  await show("guests", page, ".dialog .name-form");
  await activate(page.locator(".dialog .member-list_opens").last());
  await show("guest-tools", page, ".player-dialog");
  await page.keyboard.press("Escape");
  await tap(page, "Done");

  await party.deal({ version: "standard", clock: 0, youngest: host.room.members.at(-1).id });
  await show("curtain", page, ".matchstix-curtain button");
  await show("tv-game", screen, ".matchstix-board");
  await activate(page.locator(".matchstix-curtain button"));
  await show("lifted", page, ".matchstix-hands");
  await host.do({ type: "move", turn: host.game.turn, move: legalMoves(host.game.sticks)[0] });
  await show("cover", page, ".matchstix-bar .primary");
  await party.deal({ version: "standard", open: true, clock: 0, youngest: host.room.members[2].id });
  await show("open", page, ".matchstix-hands_several");

  const tablet = await phone();
  await tablet.goto("/play/match-maker/together");
  await tap(tablet, "Add a player");
  await show("names", tablet, "form");
  for (const [at, name] of FAMILY.slice(0, 3).entries()) await tablet.locator("input").nth(at).fill(name);
  await tap(tablet, "Next");
  await tap(tablet, "Deal");
  await show("pass-and-play", tablet, ".game-layout_yourTurn");
}
