import { longNames } from "../guests.ts";
import { holdAt, stopClock } from "../wire.ts";
import { activate, tap } from "../words.ts";

/** A pause, a seat that is taken back, and a call that gets no answer. */
export async function interruptions({ gather, phoneOf, tv, show, wind }) {
  const names = longNames(4);
  const party = await gather("match-maker", names);
  const { code, host, people, deal, join, passTurnTo } = party;
  const [, idler, , leaver] = people;
  const [page, idlers, screen] = [await phoneOf(host), await phoneOf(idler), await tv(code)];
  await deal({ level: "easy", clock: "off" });

  await tap(page, "Room and players");
  await activate(page.locator(".member-list_opens").last());
  await tap(page, "Change name");
  await show("rename", page, ".player-dialog .name-form");
  await page.keyboard.press("Escape");
  await tap(page, "Pause the game");
  await show("pause-of-host", page, ".interruptions_pauseCard button");
  await show("pause", idlers, ".interruptions_pauseCard");
  await show("tv-pause", screen, ".interruptions_pauseCard");
  await tap(page, "Resume");
  await host.until(({ game }) => game.status === "playing");

  leaver.send({ type: "leave" });
  await host.until(({ room }) => room.members[3].left);
  await show("arrival", await phoneOf(await join("Noor")), ".prompt button");
  const spare = await join(names[3]);
  const spares = await phoneOf(spare);
  await show("namesake", spares, ".claims_claim");
  await activate(spares.locator(".claims_claim"));
  await show("claiming", spares, ".prompt button");
  await show("claim", page, ".prompt_yes");
  await show("tv-claim", screen, ".prompt");
  await host.do({ type: "decline-claim", member: spare.you });

  await passTurnTo(idler);
  await everyoneSpeaks(people);
  await wind(code, 60_000);
  await everyoneSpeaks(people);
  // Any update tells a page the time.
  await host.do({ type: "lock", locked: true });
  await show("may-call", page, ".prompt button");
  const release = await holdAt([idlers, screen], (_, room) => room?.call);
  for (const one of [idlers, screen]) await stopClock(one);
  await host.do({ type: "call", member: idler.you });
  await show("called", idlers, ".dialog .calls_seconds");
  await show("tv-call", screen, ".prompt_urgent");
  await wind(code, 20_000);
  await host.until(({ room }) => !room.call);
  await release();
  await show("sat-out", idlers, "text=You were called and did not answer");
}

/** Or winding the clock on would make their sockets seem dead. */
function everyoneSpeaks(people) {
  return Promise.all(people.map((person) => person.closeCode ?? person.do({ type: "sync" })));
}
