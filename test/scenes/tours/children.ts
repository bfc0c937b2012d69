import { FAMILY, playToScores } from "../guests.ts";
import { activate, choose, tap } from "../words.ts";

/** A Tiny game between those who cannot read, on a phone and the TV. */
export async function children({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY.slice(0, 3));
  const { host, people } = party;
  for (const [index, mark] of ["yellow duck", "blue whale", "red rocket"].entries()) {
    await people[index].do({ type: "set-mark", mark });
  }
  const [page, screen] = [await phoneOf(host), await tv(party.code)];
  await activate(page.locator(".member-list_opens").first());
  await tap(page, "Change picture");
  await show("pictures", page, ".picture-dialog_marks");
  await page.keyboard.press("Escape");
  await tap(page, "Start");
  await choose(page, "Tiny");
  await tap(page, "Deal");
  await host.until(({ game }) => game);
  await party.passTurnTo(people[1]);
  await show("turn", page, ".banner [href$=blue-whale]");
  await show("tv-turn", screen, ".banner [href$=blue-whale]");
  await playToScores(party, [1, 4, 1]);
  await show("winner", page, ".final-count");
  await show("tv-winner", screen, ".podium");
}
