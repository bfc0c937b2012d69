import { pairsOnShow } from "../../games/match-maker/table.ts";
import { playOn, playToScores } from "../guests.ts";
import { activate, choose, tap } from "../words.ts";

const SUMS = { title: "1 + 1", pairs: [1, 2, 3, 4, 5, 6, 7, 8, 9].map((one) => [`${one} + ${one}`, `${2 * one}`]) };

/** A child with a helping hand, and a grandparent who points, on the child's phone and the TV. */
export async function helpingHand({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", ["yellow duck", "Grandma"]);
  const { host: child, people, deal, passTurnTo, move } = party;
  const [page, screen] = [await phoneOf(child), await tv(party.code)];
  const point = (piece) => people[1].do({ type: "point", turn: child.game.turn, piece });

  await activate(page.locator(".member-list_opens").first());
  await choose(page, "A little");
  await show("switch", page, ".dialog .players_helped");
  await page.keyboard.press("Escape");
  await tap(page, "Start");
  await show("table", page, ".help-offer");
  await activate(page.locator(".help-offer"));
  await show("everyone", page, "text=three cards light up");
  await tap(page, "Done");

  await deal({ level: "tiny", clock: "off" });
  await passTurnTo(child);
  await move(() => ({ card: 4 }));
  await page.locator("[data-light=lit]").first().waitFor();
  await point(child.game.lit[0]);
  await show("lights", page, ".help-signs_finger");
  await point(child.game.lit[1]);
  await show("tv-pointing", screen, ".help-signs_finger");
  await playToScores(party, [4, 2]);
  await show("tv-final-count", screen, ".podium");
  await tap(page, "Review and replay");
  await show("review", page, "text=with help");
  await page.keyboard.press("Escape");

  await child.do({ type: "set-deck", deck: SUMS });
  await deal({ level: "tiny", clock: "off", faceUp: true });
  await passTurnTo(child);
  const pairs = pairsOnShow(child.game, SUMS);
  await move(({ game }) => ({ card: game.faces.find(({ card }) => !pairs.flat().includes(card)).card }));
  await show("no-twin", page, "[data-light=no-twin]");
  await move(() => ({ card: pairs[0][0], instead: true }));
  await point(pairs[0][1]);
  await show("face-up", page, ".help-signs_finger");

  await child.do({ type: "to-lobby" });
  await child.do({ type: "choose-game", game: "matchstix" });
  await child.do({ type: "set-help", member: child.you, help: 2 });
  await deal({ version: "plus", open: true, rounds: 1, clock: 0, youngest: child.you });
  await playOn(party, ({ lit }) => lit?.card);
  await tap(page, "No lesson, thanks");
  await show("sticks", page, "[data-light=lit]");
  await point(0);
  await show("tv-sticks", screen, ".help-signs_finger");
}
