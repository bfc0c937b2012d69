import { FAMILY, playOn, playToScores } from "../guests.ts";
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
  await show("final-count", page, ".asked-again b");
  await show("again", other, ".asked-again b");
  await show("tv-final-count", screen, ".headlines");

  await host.do({ type: "to-lobby" });
  await show("lobby", page, ".lobby .evening");
  await show("tv-lobby", screen, ".members");
  await showDialog(show, "last-game", other, "See the last game", ".headlines");
  await tap(page, "Crown the winner");
  await show("crown", page, ".crowned");
  await show("tv-crown", screen, ".crowned");
}

/** Two people, head to head. */
export async function rivals({ gather, phoneOf, tv, show }) {
  const party = await gather("match-maker", FAMILY.slice(0, 2));
  await party.deal(TINY);
  await playToScores(party, [4, 2]);
  await party.deal({ level: "easy", clock: "off" });
  await playOn(party, ({ gone }) => gone.length >= 10);
  const [page, screen] = [await phoneOf(party.host), await tv(party.code)];
  await show("piles", page, ".card-place");
  await show("tv-piles", screen, ".card-place");
  await playOn(party);
  await show("final-count", page, ".head-to-head");
  await show("tv-final-count", screen, ".headlines");
}
