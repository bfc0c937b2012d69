import { longNames } from "../guests.ts";
import { holdAt, stopClock } from "../wire.ts";
import { activate, named, tap } from "../words.ts";

/** A pause, a seat that is taken back, and a call that gets no answer. */
export async function interruptions({ gather, phoneOf, tv, show, wind }) {
  const names = longNames(4);
  const party = await gather("match-maker", names);
  const { code, host, people, deal, join, passTurnTo } = party;
  const [, idler, , leaver] = people;
  const [page, idlers, screen] = [await phoneOf(host), await phoneOf(idler), await tv(code)];
  await deal({ level: "easy", clock: "off" });

  await tap(page, "Room and players");
  await activate(named(page, "button", "Change name").first());
  await show("rename", page, ".member .name-form");
  await tap(page, "Pause the game");
  await show("pause-of-host", page, ".pause-card button");
  await show("pause", idlers, ".pause-card");
  await show("tv-pause", screen, ".pause-card");
  await tap(page, "Resume");
  await host.until(({ game }) => game.status === "playing");

  leaver.send({ type: "leave" });
  await host.until(({ room }) => room.members[3].left);
  await show("arrival", await phoneOf(await join("Noor")), ".slip button");
  const spare = await join(names[3]);
  const spares = await phoneOf(spare);
  await show("namesake", spares, ".seat-offer");
  await activate(spares.locator(".seat-offer"));
  await show("claiming", spares, ".slip button");
  await show("claim", page, ".slip .yes");
  await show("tv-claim", screen, ".slip");
  await host.do({ type: "decline-claim", member: spare.you });

  await passTurnTo(idler);
  await everyoneSpeaks(people);
  await wind(code, 60_000);
  await everyoneSpeaks(people);
  // Any update tells a page the time.
  await host.do({ type: "lock", locked: true });
  await show("may-call", page, ".slip button");
  const release = await holdAt([idlers, screen], (_, room) => room?.call);
  for (const one of [idlers, screen]) await stopClock(one);
  await host.do({ type: "call", member: idler.you });
  await show("called", idlers, ".dialog .seconds-to-answer");
  await show("tv-call", screen, ".slip.urgent");
  await wind(code, 20_000);
  await host.until(({ room }) => !room.call);
  await release();
  await show("sat-out", idlers, "text=You were called and did not answer");
}

/** Or winding the clock on would make their sockets seem dead. */
function everyoneSpeaks(people) {
  return Promise.all(people.map((person) => person.closeCode ?? person.do({ type: "sync" })));
}
