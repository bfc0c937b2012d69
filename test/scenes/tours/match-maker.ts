import { BOARDS } from "../../../src/games/match-maker/board.ts";
import { GRACE } from "../../../src/room/attendance/presence.ts";
import { bestFlip, FAMILY, flipsFor, longNames, playOn, playToScores } from "../guests.ts";
import { holdAt, stopClock } from "../wire.ts";
import { tap } from "../words.ts";

const boardOf = (cards) => `.match-maker-grid_place >> nth=${cards - 1}`;

/** Shows the dialog that a button opens, and closes it. */
export async function showDialog(show, name, page, button, cue = ".dialog") {
  await tap(page, button);
  await show(name, page, cue);
  await tap(page, "Close");
}

/** An evening of four, on the host's phone and the TV. */
export async function memory({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY);
  const { host, people, deal, passTurnTo, move } = party;
  const [page, screen] = [await phoneOf(host), await tv(party.code)];
  await show("lobby", page, ".lobby");
  await show("tv-lobby", screen, ".member-list");
  await showDialog(show, "leave-room", page, "Leave");
  await showDialog(show, "instructions", page, "How to play");
  await tap(page, "Start");
  await show("table", page, "button:text('Deal')");

  await deal({ level: "hard", clock: "off" });
  await passTurnTo(host);
  await show("hard", page, boardOf(48));
  await showDialog(show, "menu", page, "Room and players");
  await showDialog(show, "leave-as-host", page, "Leave");

  await deal({ level: "medium", clock: "off" });
  await playOn(party, ({ gone }) => gone.length >= 8);
  await passTurnTo(people[1]);
  await move(bestFlip);
  await show("medium", page, boardOf(36));

  await passTurnTo(host);
  const { turn } = host.game;
  const isMiss = (game, _, from = turn) => game.status === "showing-miss" && game.turn >= from;
  const release = await holdAt([page, screen], isMiss, turn);
  const since = host.messages.length;
  const hasMissed = () => host.messages.slice(since).some(({ game }) => game && isMiss(game));
  while (!hasMissed()) await move((person) => ({ card: flipsFor(person).unsure }));
  await show("miss", page, "[data-look=missed]");
  await show("tv-miss", screen, "[data-look=missed]");
  await release();

  await deal({ level: "easy", clock: "off" });
  await passTurnTo(host);
  await show("easy", page, ".game-layout_yourTurn tr:nth-child(5):last-child");
  await playToScores(party, [4, 4, 1, 1]);
  await show("tie", page, ".final-count");
  await show("tv-tie", screen, ".charts-headlines");
  await showDialog(show, "review", page, "Review and replay", ".review_replayActions");
  await tap(page, "Play again");
  await show("play-again", page, "button:text('Deal')");
}

/** Clocks, and people who come and go, on a guest's phone and the TV. */
export async function absence({ gather, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", FAMILY);
  const { host, people, deal, passTurnTo, sitOut } = party;
  const [, guest, sleeper, other] = people;
  const [page, screen] = [await phoneOf(guest), await tv(party.code)];

  await deal({ level: "medium", clock: "off" });
  await passTurnTo(sleeper);
  const release = await holdAt([page, screen], ({ status }) => status === "waiting");
  sleeper.socket.close();
  await page.locator(boardOf(36)).waitFor();
  await showDialog(show, "leave-as-guest", page, "Leave");
  await show("late-joiner", await phoneOf(await party.join("Noor")), ".game-layout_notes .note");
  await wind(party.code, GRACE);
  await show("waiting", page, ".banner_urgent");
  await show("tv-waiting", screen, ".banner_urgent");
  await release();

  const awake = people.filter((person) => person !== sleeper);
  await host.do({ type: "remove", member: sleeper.you });
  for (const person of awake) await sitOut(person);
  await show("paused", page, "h1:text('Paused')");
  await show("tv-paused", screen, "h1:text('Paused')");
  for (const person of awake) await sitOut(person, false);

  const goOn = await holdAt([page, screen], ({ columns }) => columns === 4);
  await stopClock(page);
  await stopClock(screen);
  await deal({ level: "easy", clock: "normal" });
  for (const [name, one] of Object.entries({ countdown: page, "tv-countdown": screen })) {
    await one.locator(boardOf(21)).waitFor({ state: "detached" });
    await one.locator(boardOf(20)).waitFor();
    await stopClock(one, BOARDS.easy.secondsToFlip * 1000 - 2500);
    await show(name, one, ".countdown");
  }
  await goOn();

  host.send({ type: "leave" });
  await other.until(({ room }) => room.notice);
  await show("host-left", page, ".ended-early");
  await show("tv-host-left", screen, ".ended-early");

  await guest.do({ type: "deal", options: { level: "easy", clock: "off" } });
  await page.locator(boardOf(20)).waitFor();
  await page.context().setOffline(true);
  await show("offline", page, ".notices_offline");
}

export const dozen = (stage) => largeParty(stage, longNames(12), 0);
export const crowd = (stage) => largeParty(stage, longNames(30), 3);

async function largeParty({ gather, phoneOf, tv, show }, names, bots) {
  const party = await gather("match-maker", names, bots);
  const { host, people, deal, passTurnTo } = party;
  const [page, screen] = [await phoneOf(host), await tv(party.code)];
  await show("lobby", page, ".lobby");
  await show("tv-lobby", screen, ".member-list");

  await deal({ level: "hard", clock: "off" });
  await passTurnTo(people.at(-4));
  await show("hard", page, boardOf(48));
  await show("tv-hard", screen, boardOf(48));
  await showDialog(show, "menu", page, "Room and players");

  await deal({ level: "easy", clock: "off" });
  await playOn(party);
  await show("final-count", page, ".final-count");
  await show("tv-final-count", screen, ".stage_aside");
  await showDialog(show, "review", page, "Review and replay", ".review_replayActions");
}

/** One player, who looks at every card first and so ends on a long streak. */
export async function solo({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY.slice(0, 1));
  const { host, deal, move } = party;
  const [page, screen] = [await phoneOf(host), await tv(party.code)];
  await show("tv-lobby", screen, ".member-list");
  await deal({ level: "hard", clock: "off" });
  await show("hard", page, boardOf(48));

  await deal({ level: "easy", clock: "off" });
  while (flipsFor(host).unseen !== undefined) await move(() => ({ card: flipsFor(host).unseen }));
  const isCombo = ({ streak }) => streak >= 3;
  const release = await holdAt([page], isCombo);
  // Or a busy machine would take the match for old news, and spare it the burst.
  await stopClock(page);
  await playOn(party, isCombo);
  await page.locator(".match-maker-combo", { hasText: "3" }).evaluate((combo) => {
    // Taken out and put back, its animations start afresh even if they had ended.
    combo.parentNode.append(combo);
    for (const animation of combo.getAnimations({ subtree: true })) {
      animation.pause();
      animation.currentTime = 450;
    }
  });
  await show("combo", page, ".match-maker-combo");
  await release();

  await playOn(party);
  await show("final-count", page, ".final-count");
  await show("tv-final-count", screen, ".stage_aside");
}
