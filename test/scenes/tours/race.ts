import { FAMILY, longNames } from "../guests.ts";
import { dealRace, endCount, raceTo } from "../racers.ts";
import { holdAt, stopClock } from "../wire.ts";
import { activate, openMoreChoices, tap } from "../words.ts";

/** Three people race at Match Maker, seen on the host's phone and on the TV. */
export async function race({ gather, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", FAMILY.slice(0, 3));
  const { code, host, people } = party;
  const [page, screen] = [await phoneOf(host), await tv(code)];
  await screen.locator(".member-list").waitFor();

  await stopClock(page);
  const release = await holdAt([page], ({ status }) => status === "starting");
  await dealRace(party, { level: "easy" });
  await show("count", page, ".countdown");
  await release();
  await endCount(people, wind);
  await screen.locator(".track").waitFor();
  await raceTo(people, (seat) => [2, 6, 4][seat], wind);
  await show("tv", screen, ".race-screen_call[data-news=leads]");
  await show("board", page, ".own-race_rival");

  await page.evaluate(keepLocks);
  // Two cards may happen to be twins.
  while (!host.board.next) {
    const { length } = host.events;
    await activate(page.locator("button.match-maker-grid_place[aria-disabled=false]").first());
    // Either connection may hear of the flip first.
    await host.until(({ events }) => events.length > length);
    await page.locator("[data-look=turning]").waitFor({ state: "detached" });
  }
  await show("locked", page, ".game-layout_urgent");
  await tap(page, "Pause or end the race");
  await show("host", page, ".dialog .danger");
}

/** A lock is over in a second, and a scene must hold still for longer. */
function keepLocks() {
  const later = setTimeout;
  window.setTimeout = (act, delay, board) => (board?.turn ? 0 : later(act, delay, board));
}

/** Most are in the middle of the field, as in a class. */
const spread = (seat) => 1 + ((seat * 3) % 5) + (((seat * seat) % 7) % 3) + (seat === 3 ? 1 : 0);

/** A crowd races at Matchstix, from the lobby to the result. */
function crowdRace(size) {
  return async ({ gather, phoneOf, tv, show, wind }) => {
    const party = await gather("matchstix", [...FAMILY, ...longNames(size - FAMILY.length)]);
    const { code, host, people } = party;
    const [page, screen] = [await phoneOf(host), await tv(code)];
    const isFull = size === 100;
    if (isFull) {
      await show("tv-lobby", screen, ".tv-members_hall");
      await show("lobby", page, "[type=search]");
    } else {
      await host.do({ type: "start" });
      await show("table", page, ".set-up_line .summary_phrases");
      await openMoreChoices(page);
      await show("more-choices", page, ".offer_taken");
    }

    await dealRace(party, { version: "solitary", cards: 10 });
    await endCount(people, wind);
    await screen.locator(".track").waitFor();
    await raceTo(people, spread, wind);
    if (!isFull) await show("board", page, ".own-race_rival");
    await show("tv", screen, ".race-screen_call[data-news=leads]");

    await raceTo(people.slice(2, 3), () => 10, wind);
    await screen.locator(".race-screen_call[data-news=first]").waitFor();
    for (const one of [page, screen]) await stopClock(one);
    const release = await holdAt([page, screen], ({ times }) => times?.[0]);
    await raceTo(people.slice(0, 1), () => 10, wind);
    // Now, or on a slow machine the closing clock would end it first. The pages hear of it once they are released.
    await host.until(({ game }) => game.times?.[0]);
    await host.do({ type: "end-race" });
    await show("tv-closing", screen, ".race-screen_call[data-news=home]");
    if (!isFull) await show("finished", page, ".track");

    await release();
    if (isFull) await show("tv-result", screen, ".podium");
    if (isFull) await show("result", page, ".final-count");
  };
}

export const classRace = crowdRace(24);
export const hallRace = crowdRace(100);
