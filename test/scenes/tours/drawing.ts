import { REVEALED_FOR } from "../../../src/games/drawing.ts";
import { DOODLE_WORDS } from "../../support/doodles.ts";
import { newArtists } from "../artists.ts";
import { FAMILY } from "../guests.ts";
import { retime } from "../wire.ts";
import { activate, choose, named, openMoreChoices, tap } from "../words.ts";

const TITLES = ["Long boi", "Self-portrait", "It is not what it looks like", undefined, "Gerald"];
export const TYPED_WORDS = [DOODLE_WORDS.title, ...DOODLE_WORDS.pairs.flat(), ...TITLES.filter(Boolean)];
const RUDE = "Poohead";
const FOR_EVER = 1e6;
/** A TV goes from the final count to its gallery at once, and stays at the first pair. */
const AT_THE_FIRST_PAIR = { [REVEALED_FOR]: 0, 7000: 0, 8000: FOR_EVER, 5500: FOR_EVER };

async function playOut({ host, move }, bestMove) {
  while (!host.game.result) await move(bestMove);
}

/** A family draws its cards, and plays them face down and face up. */
export async function drawing({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY);
  const { host, people, deal, move } = party;
  const [page, screen, artists] = [await phoneOf(host), await tv(party.code), newArtists()];
  const onBoth = (act) => Promise.all([page, screen].map(act));
  await host.do({ type: "set-deck", deck: DOODLE_WORDS });
  await tap(page, "Start");
  await openMoreChoices(page);
  await choose(page, "Draw the cards");
  await show("choices", page, ".dialog");
  await tap(page, "Done");
  await show("set-up", page, "button:text('Start drawing')");
  await tap(page, "Start drawing");
  await tap(page, "Stop the clock");
  await artists.drawAll(people.slice(2), TITLES);
  await show("pad", page, ".pad_note");
  await show("tv-round", screen, ".artists_done");

  for (const type of ["pointerdown", "pointerup"])
    await page.locator(".pad_paper").dispatchEvent(type, { pointerId: 1 });
  await tap(page, "Give it a title");
  await show("title", page, ".dialog .field");
  await page.keyboard.press("Escape");
  await artists.drawAll([host]);
  await show("waiting", page, "text=All drawn!");
  await people[1].do({ type: "drawing", prompt: people[1].prompts[0].id, strokes: [] });
  await artists.drawAll([people[1]]);
  await show("deal", page, "button:text('Deal')");
  await tap(page, "Take a drawing out");
  await show("take-out", page, ".take-out_sketch");
  await page.keyboard.press("Escape");

  const bestMove = await artists.lookAtCards(host);
  await deal({ level: "easy", clock: "off", faceUp: true });
  await onBoth((one) => one.locator("[data-look=up]").first().waitFor());
  await move(bestMove);
  await show("face-up", page, "[data-look=picked]");
  await show("tv-face-up", screen, "[data-look=picked]");

  await deal({ level: "easy", clock: "off" });
  await onBoth((one) => one.locator(".deck-board").waitFor());
  await onBoth((one) => retime(one, { [REVEALED_FOR]: FOR_EVER }));
  while (!host.game.reveal) await move(bestMove);
  await show("match", page, ".drawings-reveal figcaption");
  await show("tv-match", screen, ".drawings-reveal figcaption");
  await onBoth((one) => retime(one, AT_THE_FIRST_PAIR));
  await move(bestMove);
  await show("board", page, ".deck-board_turnedFace");
  await playOut(party, bestMove);
  await show("gallery", page, "button:text('Keep these cards')");
  await show("tv-gallery", screen, ".tv-gallery");
  await tap(page, "Play again");
  await show("again", page, "button:text('Play the same drawings again')");
}

/** Thirty pupils draw for a presenter, and one comes late. */
export async function drawingClass({ presenter, phoneOf, show }) {
  const { page, people, join } = await presenter("Match Maker");
  for (let pupil = 1; pupil <= 30; pupil++) await join(`Pupil ${pupil}`);
  await tap(page, "Start");
  await openMoreChoices(page);
  await choose(page, "Draw the cards");
  await tap(page, "Done");
  await show("set-up", page, "button:text('Start drawing')");
  await tap(page, "Start drawing");
  await tap(page, "Stop the clock");
  const artists = newArtists();
  await artists.drawAll(people.slice(0, 20), [RUDE]);
  await show("round", page, ".artists_done");
  await show("latecomer", await phoneOf(await join("Late")), "text=You will play with them");
  await artists.drawAll(people.slice(20, 30));
  await show("deal", page, "button:text('Deal')");
  await tap(page, "Take a drawing out");
  await show("take-out-covered", page, ".take-out_cover");
  if (await page.locator(".take-out_sketch").count()) throw new Error("A drawing reached the projector unasked.");
  await tap(page, "Show anyway");
  await show("take-out", page, ".take-out_sketch");
  if ((await page.content()).includes(RUDE)) throw new Error("A typed title reached the projector.");
}

/** Two people pass one tablet, with no room on a server. */
export async function drawingTablet({ phone, show }) {
  const page = await phone();
  await page.goto("/");
  await activate(page.locator(".more-ways"));
  await activate(named(page, "region", "Pass and play").getByText("Match Maker", { exact: true }));
  await page.locator("input").nth(0).fill(FAMILY[0]);
  await page.locator("input").nth(1).fill(FAMILY[1]);
  await tap(page, "Next");
  await openMoreChoices(page);
  await choose(page, "Draw the cards");
  await tap(page, "Done");
  await tap(page, "Start drawing");
  await show("curtain", page, "button:text('Show my word')");
  await tap(page, "Show my word");
  await show("pad", page, ".pad_note");
}
