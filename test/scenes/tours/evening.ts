import { FAMILY, longNames, playOn, playToScores } from "../guests.ts";
import { dealRace, endCount, raceTo } from "../racers.ts";
import { tap } from "../words.ts";
import { showDialog } from "./match-maker.ts";

const TINY = { level: "tiny", clock: "off" };

/** Two games among four, and the crown, on the host's phone, another's, and the TV. */
export async function evening({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY);
  const { host, people, deal } = party;
  await deal(TINY);
  await playToScores(party, [2, 3, 1, 0]);
  await deal({ level: "easy", clock: "off" });
  const [page, other, screen] = [await phoneOf(host), await phoneOf(people[3]), await tv(party.code)];
  await playToScores(party, [2, 4, 3, 1]);
  for (const person of people.slice(2)) await person.do({ type: "again" });
  await show("final-count", page, ".evening_askedAgain b");
  await show("again", other, ".evening_askedAgain b");
  await show("tv-final-count", screen, ".charts-headlines");

  await host.do({ type: "to-lobby" });
  await show("lobby", page, ".lobby .evening");
  await show("tv-lobby", screen, ".member-list");
  await showDialog(show, "last-game", other, "See the last game", ".charts-headlines");
  await tap(page, "Crown the winner");
  await show("crown", page, ".podium_crowned");
  await show("tv-crown", screen, ".podium_crowned");
}

/** Two people, head to head. */
export async function rivals({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY.slice(0, 2));
  await party.deal(TINY);
  await playToScores(party, [4, 2]);
  await party.deal({ level: "easy", clock: "off" });
  await playOn(party, ({ gone }) => gone.length >= 10);
  const [page, screen] = [await phoneOf(party.host), await tv(party.code)];
  for (const one of [page, screen]) await one.locator(".match-maker-grid_place").first().evaluate(holdReactions);
  await party.people[1].do({ type: "react", reaction: "laugh" });
  await show("piles", page, ".floating-reactions");
  await show("tv-piles", screen, ".floating-reactions");
  for (const one of [page, screen]) await one.locator(".floating-reactions").evaluate((track) => track.remove());
  await playOn(party);
  await show("final-count", page, ".evening_headToHead");
  await show("tv-final-count", screen, ".charts-headlines");
}

/** Runs in the page, and stops each reaction on its way up. */
function holdReactions() {
  new MutationObserver(() => {
    for (const animation of document.querySelector(".floating-reactions")?.getAnimations({ subtree: true }) ?? []) {
      animation.pause();
      animation.currentTime = 600;
    }
  }).observe(document.body, { childList: true });
}

/** The end of a race among a class, on the phone of someone near the back. */
export async function classResult({ gather, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", [...FAMILY, ...longNames(12)]);
  const { host, people } = party;
  await dealRace(party, { level: "tiny" });
  await endCount(people, wind);
  await raceTo(people, (seat) => (seat === 2 ? 6 : (seat * 7) % 5), wind);
  await host.do({ type: "end-race" });
  const page = await phoneOf(host);
  await show("final-count", page, ".final-count");
  await show("tv-final-count", await tv(party.code), ".podium");
  await host.do({ type: "to-lobby" });
  await showDialog(show, "last-game", page, "See the last game", ".charts-headlines");
}
