// A class at a projector. Every pupil has typed a rude name, and the tours fail if one ever reaches the presenter's page.
import { bestStick, playOn } from "../guests.ts";
import { endCount, raceTo } from "../racers.ts";
import { holdAt, stopClock } from "../wire.ts";
import { activate, named, tap } from "../words.ts";

const RUDE = "Poohead";

/** Runs in the page. It notes any text or attribute that has the word, however briefly. */
function watchFor(word) {
  window.leaks = [];
  const look = () => {
    const html = document.documentElement.outerHTML;
    if (html.includes(word)) leaks.push(html.slice(html.indexOf(word) - 100).slice(0, 150));
  };
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

async function lesson(stage, title, pupils) {
  const party = await stage.presenter(title);
  const { page } = party;
  await page.evaluate(watchFor, RUDE);
  return {
    ...party,
    arrive: async () => {
      for (let pupil = 1; pupil <= pupils; pupil++) await party.join(`${RUDE} ${pupil}`);
    },
    /** The strip is kept up, as it is under a resting mouse. */
    async show(name, cue, { strip = false } = {}) {
      if (strip)
        await page.evaluate(() => (window.waking = setInterval(() => dispatchEvent(new Event("mousemove")), 100)));
      await page.locator(strip ? ".strip_controls" : ".strip").waitFor({ state: "attached" });
      await stage.show(name, page, cue);
      const leaks = await page.evaluate(() => clearInterval(window.waking) ?? window.leaks);
      if (leaks[0]) throw new Error(`A typed name reached the projector by the scene ${name}: ${leaks[0]}`);
    },
  };
}

export async function presentedRace(stage) {
  const { page, host, people, arrive, knock, show } = await lesson(stage, "Match Maker", 30);
  await show("empty", "text=Players appear here");
  await arrive();
  await show("lobby", ".member-list_member >> nth=29");
  const pupil = await stage.phoneOf(people[1]);
  await stage.show("pupil", pupil, ".own-picture");
  await pupil.close();
  await activate(page.locator(".member-list_member").nth(4));
  await show("pupil-tools", ".player-dialog");
  await tap(page, "Make host");
  await show("hand-over", "text=you cannot take it back");
  await tap(page, "Close");

  await tap(page, "Room and players");
  await tap(page, "Lock the room");
  await show("menu", "text=Unlock the room");
  await tap(page, "Close");
  await knock(RUDE);
  await show("knock", "text=Someone is knocking");
  await tap(page, "Decline");

  await tap(page, "Start");
  await show("set-up", "button:text('Deal')");
  await tap(page, "Deal");
  await Promise.all(people.map((person) => person.until(({ game }) => game)));
  await endCount(people, stage.wind);
  const { goal } = people[0].game;
  await raceTo(people, (seat) => 1 + ((seat * 3) % 5), stage.wind);
  await tap(page, "Pause the game");
  await show("paused", "button:text('Resume')");
  await tap(page, "Resume");
  await people[0].until(({ game }) => game.status === "playing");
  await raceTo(people.slice(0, 1), () => goal, stage.wind);
  await page.locator(".closing-clock").waitFor();
  await stopClock(page);
  const release = await holdAt([page], ({ times }) => times?.filter(Boolean).length >= 5);
  await raceTo(people.slice(0, 5), () => goal, stage.wind);
  await show("track", ".track_flame >> nth=3", { strip: true });
  await stage.wind(host.room.code, host.game.limit);
  await release();
  await show("podium", ".podium", { strip: true });
  await tap(page, "Crown the winner");
  await show("crown", ".podium_crowned", { strip: true });
}

/** A game in turns has a banner, commentary and awards, and here a guest, a claim and someone who leaves. */
export async function presentedTurns(stage) {
  const party = await lesson(stage, "Matchstix", 3);
  const { page, host, people, show } = party;
  await party.arrive();
  await people[0].do({ type: "add-guest", name: `${RUDE} guest` });
  await people[0].do({ type: "sit-out", member: people[0].room.members.at(-1).id, out: true });
  await tap(page, "Start");
  await tap(page, "Deal");
  await host.until(({ game }) => game);
  await party.move(bestStick);
  const mover = await party.mover();
  await mover.do({ type: "react", reaction: "wow" });
  await show("board", ".matchstix-board");

  const [gone] = people.splice(1, 1);
  gone.send({ type: "leave" });
  await host.until(({ room }) => room.members[1].left);
  const back = await party.join(`${RUDE} 2`);
  await back.do({ type: "claim", member: gone.you });
  await show("claim", "text=Give the seat", { strip: true });
  await tap(page, "Give the seat");
  await back.until(({ you }) => you === gone.you);
  await playOn(party);
  await show("podium", ".stage_awards li");
  await tap(page, "Room and players");
  await tap(page, "See the last game");
  await show("review", ".review_replayActions");
  await activate(named(page, "button", "Close").last());
  await tap(page, "Close");

  // With names on, the watch must see one, or it would prove nothing.
  await tap(page, "Show names");
  await page.waitForFunction(() => leaks.length > 0);
}
