import { target } from "../../browser/support/matchstix.ts";
import { bestStick, FAMILY, longNames, playOn } from "../guests.ts";
import { holdAt } from "../wire.ts";
import { activate, choose, openMoreChoices, tap } from "../words.ts";
import { showDialog } from "./match-maker.ts";

const isBetweenRounds = ({ status }) => status === "between-rounds";

export async function stix({ gather, phoneOf, tv, show }) {
  const party = await gather("matchstix", FAMILY);
  const { host, deal, passTurnTo } = party;
  const [page, screen] = [await phoneOf(host), await tv(party.code)];
  await showDialog(show, "instructions", page, "How to play");
  await tap(page, "Start");
  await show("table", page, "button:text('Deal')");
  await show("tv-table", screen, ".summary");
  await show("waiting", await phoneOf(party.people[1]), ".summary");
  await openMoreChoices(page);
  await show("more-choices", page, ".dialog select");
  await tap(page, "Done");

  await deal({ version: "standard", rounds: 2, clock: 0 });
  await passTurnTo(host);
  await show("first-time", page, ".matchstix-lesson-offer");
  await showDialog(show, "lesson", page, "Take a quick lesson", ".matchstix-lesson .matchstix-targets_target");
  await tap(page, "List the moves");
  await activate(page.locator(".matchstix-move-list_choices button").first());
  await show("move-list", page, ".matchstix-move-list_choices [aria-pressed=true]");
  await tap(page, "Close");
  await party.move(bestStick);
  await playOn(party, ({ active }) => active === host.you);
  await activate(page.locator(".matchstix-hands_hand button").first());
  await show("standard", page, ".game-layout_yourTurn");
  await show("tv-standard", screen, ".matchstix-board");
  await activate(target(page, bestStick(host).from));
  await show("lifted", page, "text=Now choose a place");
  await show("tv-lifted", screen, "[data-held=lifted]");

  await playOn(party);
  await show("final-count", page, ".final-count");
  await show("tv-final-count", screen, ".stage_aside");
  await showDialog(show, "review", page, "Review and replay", ".review_replayActions");

  await party.sitOut(party.people[3]);
  await deal({ version: "plus", open: true, rounds: 1, clock: 0 });
  await show("plus", page, ".matchstix-board");
  await show("tv-plus", screen, ".matchstix-hands_under");
}

/** Every seat taken and two people waiting, with every hand open. */
export async function fullStix({ gather, phoneOf, tv, show }) {
  const party = await gather("matchstix", longNames(8));
  const [page, screen] = [await phoneOf(party.host), await tv(party.code)];
  await party.deal({ version: "plus", open: true, rounds: 3, clock: 0 });
  await party.passTurnTo(party.people[3]);
  await show("first-time", page, ".matchstix-lesson-offer");
  await tap(page, "No lesson, thanks");
  await show("open", page, ".matchstix-hands_several");
  await showDialog(show, "enlarged", page, "Enlarge the hands");
  await show("tv-open", screen, ".big-screen_nextInLine li");

  await holdAt([page, screen], isBetweenRounds);
  await playOn(party, isBetweenRounds);
  await show("score-sheet", page, ".matchstix-score-sheet");
  await show("tv-score-sheet", screen, ".matchstix-score-sheet");
}

export async function solitary({ gather, phoneOf, tv, show }) {
  const party = await gather("matchstix", FAMILY.slice(0, 1));
  const [page, screen] = [await phoneOf(party.host), await tv(party.code)];
  await tap(page, "Start");
  await choose(page, "Solitary");
  await show("table", page, "button:text('Deal')");
  await party.deal({ version: "solitary" });
  await page.locator(".game-layout_yourTurn").waitFor();
  const { from, to } = bestStick(party.host);
  for (const stick of [from, to]) await activate(target(page, stick));
  await party.host.until(({ events }) => events.length);
  await tap(page, "Hint");
  await show("hint", page, "text=Where?");
  await show("tv-board", screen, ".matchstix-board");
  await playOn(party);
  await show("final-count", page, ".final-count");
}
