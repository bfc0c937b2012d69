import { FAMILY, playToScores } from "../guests.ts";
import { activate, named, tap } from "../words.ts";

/** A child who cannot read gets in by a picture, and ends in a tie for second. */
export async function byPicture({ gather, phone, tv, show }) {
  const party = await gather("match-maker", [...FAMILY.slice(0, 3), "blue whale"]);
  const page = await phone();
  await page.goto(`/join/${party.code}`);
  await show("invite", page, ".invite_inviter");
  await tap(page, "Use a picture");
  await show("choice", page, ".picture-names");
  await party.deal({ level: "tiny", clock: "off" });
  await playToScores(party, [3, 1, 1, 1]);
  await activate(named(page, "button", "yellow duck"));
  await show("final-count", page, ".final-count");
  await show("tv-final-count", await tv(party.code), ".podium_four");

  const next = await gather("matchstix", ["red rocket"]);
  await page.goto(`/join/${next.code}`);
  await show("again", page, "text=Continue as");
  await page.goto("/");
  await tap(page.getByRole("region", { name: "Matchstix" }), "Host");
  await tap(page, "Join as someone else");
  await show("host", page, ".present-button");
  await page.goto("/play/match-maker/together");
  await show("names", page, ".names-page_picture [href$=yellow-duck]");
}
