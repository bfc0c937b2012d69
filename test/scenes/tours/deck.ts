import { FAMILY, flipsFor, playOn } from "../guests.ts";
import { dealRace, endCount } from "../racers.ts";
import { holdAt } from "../wire.ts";
import { tap } from "../words.ts";

/** Faces that are hard to fit. */
const AWKWARD = [
  ["Donaudampfschifffahrtsgesellschaft", "Danube steamship company"],
  ["Streichholzschächtelchen", "little matchbox"],
  ["السلام عليكم ورحمة الله وبركاته", "peace be upon you"],
  ["お誕生日おめでとうございます", "happy birthday"],
  ["👨‍👩‍👧‍👦", "die Familie"],
  ["el gato", "[orange cat]"],
  ["7 × 8", "56"],
  ["<b>bold</b>", "HTML & co"],
];

const LONG = Array.from({ length: 24 }, (_, pair) => [
  `Geschwindigkeitsbegrenzung ${pair}`,
  `${pair % 2 ? "お誕生日おめでとうございます" : "السلام عليكم ورحمة الله"} ${pair}`,
]);

const SAME = "gleich";
const TITLES = ["Wörter der Woche", "Lange Wörter"];

/** What these decks' makers wrote, which no catalogue holds. */
export const DECK_WORDS = [...TITLES, SAME, ...AWKWARD.flat(), ...LONG.flat()];

/** A deck that leaves spare places is played in turns, and a large one is raced. */
export async function deck({ gather, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", FAMILY.slice(0, 2));
  const { code, host, people, move } = party;
  const [page, screen] = [await phoneOf(host), await tv(code)];
  async function missWith(card) {
    await move(() => ({ card }));
    await move((person) => ({ card: flipsFor(person).unsure }));
  }

  await host.do({ type: "start" });
  await tap(page, "Use your own cards");
  await show("picker", page, ".deck-picker_choice");
  await page.keyboard.press("Escape");
  await host.do({ type: "set-deck", deck: { title: TITLES[0], pairs: [...AWKWARD, [SAME, SAME]] } });
  await show("table", page, ".deck-choice_deckOffer bdi");

  await party.deal({ level: "easy", clock: "off" });
  // The last of these first cards have twins that were shown, and are missed.
  for (let card = 0; card < 10; card++) {
    if (!host.game.gone.includes(card)) await missWith(card);
  }
  await playOn(party, ({ scores }) => scores[0].pairs + scores[1].pairs >= 4);
  const release = await holdAt([page, screen], ({ up }) => up.length === 2);
  while (host.game.up.length < 2) await move((person) => ({ card: flipsFor(person).unsure }));
  await show("board", page, ".match-maker-card_face .deck-face");
  await show("tv", screen, ".match-maker-card_face .deck-face");
  await release();
  await playOn(party);
  await tap(page, "Review and replay");
  await show("review", page, ".deck-forgotten");
  await page.keyboard.press("Escape");

  await host.do({ type: "set-deck", deck: { title: TITLES[1], pairs: LONG } });
  await dealRace(party, { level: "hard" });
  await endCount(people, wind);
  await host.do({ type: "move", turn: host.board.turn, move: { card: 8 } });
  await show("race", page, ".match-maker-card_face .deck-face");
  // Every card is seen, and then missed.
  for (let card = 9; card < 72; card++) await flipUnlessGone(people[1], card % 48, wind);
  await host.do({ type: "end-race" });
  await show("tv-forgotten", screen, ".deck-forgotten");
}

async function flipUnlessGone(racer, card, wind) {
  const { gone, turn } = racer.board;
  if (!gone.includes(card)) await racer.do({ type: "move", turn, move: { card } });
  if (racer.board.next) await wind(racer.room.code, 1000);
}
