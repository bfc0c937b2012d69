import { GRACE } from "../../../src/room/attendance/presence.ts";
import { FAMILY, longNames } from "../guests.ts";
import { dealRace, endCount, raceTo } from "../racers.ts";
import { enterName, tap } from "../words.ts";

/** A locked room, from outside and from the host's phone. */
export async function door({ gather, phone, phoneOf, tv, show, wind }) {
  const names = longNames(8);
  const { code, host, people, knock } = await gather("match-maker", names.slice(0, 2));
  const [hosts, page] = [await phoneOf(host), await phone()];
  people[1].socket.close();
  await host.do({ type: "lock", locked: true });
  await wind(code, GRACE);

  await page.goto(`/join/${code}`);
  await show("invite", page, "text=This room is locked");
  await enterName(page, names[1]);
  await show("knocked", page, "text=as soon as the host says yes");
  await show("namesake", hosts, "text=may be back on another device");

  const screen = await tv(code);
  await show("tv-locked", screen, "text=This room is locked");
  await tap(screen, "Knock");
  await show("tv-knocked", screen, "text=as soon as the host says yes");
  for (const name of names.slice(2)) await knock(name);
  await tap(hosts, "See who");
  await show("list", hosts, ".door_knock:nth-child(8)");
  await tap(hosts.locator(".door_knock").first(), "Decline");
  await show("turned-away", page, "text=did not let you in");

  const empty = await gather("match-maker", ["Sam"]);
  await empty.host.do({ type: "lock", locked: true });
  empty.disperse();
  await page.goto(`/join/${empty.code}`);
  await wind(empty.code, GRACE);
  await enterName(page, "Sam");
  await show("nobody-there", page, "text=Nobody is in the room just now. Stay");
}

/** A race on a shared board, one that nobody plays, and the menus of the owner and of a stand-in. */
export async function standIn({ gather, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", FAMILY);
  const { code, host, people } = party;
  const [, grandma, priya, leaver] = people;
  for (const name of longNames(2)) await grandma.do({ type: "add-guest", name });
  const [hosts, page, screen] = [await phoneOf(host), await phoneOf(grandma), await tv(code)];

  await dealRace(party, { level: "easy" });
  await host.do({ type: "end-race" });
  await show("no-winner", page, ".final-count");
  await show("tv-no-winner", screen, ".stage");

  await dealRace(party, { level: "easy" });
  await endCount(people, wind);
  await raceTo(people, (seat) => [2, 4, 3, 1][seat], wind);
  await show("tv-team", screen, ".track");
  await host.do({ type: "end-race" });
  await show("team-result", page, ".final-count");
  await show("tv-team-result", screen, ".podium");

  leaver.send({ type: "leave" });
  await host.do({ type: "to-lobby" });
  await tap(hosts, "Room and players");
  await show("owners-menu", hosts, "text=Here earlier");
  await hosts.goto("/");
  host.socket.close();
  await priya.do({ type: "sync" });
  while (priya.room.host === host.you) await wind(code, GRACE);
  await tap(page, "Room and players");
  await show("menu", page, "text=Lock the room");
  await tap(page, "Close");

  for (const { id } of grandma.room.members.filter(({ id, guestOf }) => [id, guestOf].includes(grandma.you))) {
    await grandma.do({ type: "sit-out", member: id, out: true });
  }
  for (const message of [{ type: "start" }, { type: "deal", options: { level: "easy" } }]) await grandma.do(message);
  priya.socket.close();
  await grandma.until(({ game }) => game.status === "paused");
  await wind(code, 6 * 60_000);
  await page.reload();
  await show("abandoned", page, "text=The players have gone.");
  await tap(page, "End the game");
  await grandma.until(({ room }) => room.phase === "lobby");
}
