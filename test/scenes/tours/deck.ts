import { knowingPick } from "../../games/match-maker/table.ts";
import { FAMILY, flipsFor, playOn } from "../guests.ts";
import { dealRace, endCount } from "../racers.ts";
import { holdAt } from "../wire.ts";
import { openMoreChoices, tap } from "../words.ts";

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

const DEFINED = [
  "die Gezeiten",
  "the rise and fall of the sea, twice a day, which the moon and the sun bring about. ".repeat(2).trim(),
];
const UNITS = {
  id: "units",
  title: "Wörter der Woche",
  pairs: [...AWKWARD, DEFINED, ...LONG],
  lessons: [
    { name: "Woche eins", pairs: 9 },
    { name: "Woche zwei, mit langen Wörtern", pairs: 24 },
  ],
};

const SAME = "gleich";
const TITLES = ["Wörter der Woche", "Lange Wörter"];

/** What these decks' makers wrote, which no catalogue holds. */
export const DECK_WORDS = [
  ...TITLES,
  SAME,
  ...AWKWARD.flat(),
  ...LONG.flat(),
  ...DEFINED,
  ...UNITS.lessons.map(({ name }) => name),
];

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
  await openMoreChoices(page);
  await tap(page, "Use your own cards");
  await show("picker", page, ".deck-picker_choice");
  await page.keyboard.press("Escape");
  await tap(page, "Done");
  await host.do({ type: "set-deck", deck: { title: TITLES[0], pairs: [...AWKWARD, [SAME, SAME]] } });
  await show("table", page, ".set-up_line bdi");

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

  await host.do({ type: "set-deck", deck: { title: TITLES[1], pairs: LONG } });
  await dealRace(party, { level: "hard" });
  await endCount(people, wind);
  await host.do({ type: "move", turn: host.board.turn, move: { card: 8 } });
  await show("race", page, ".match-maker-card_face .deck-face");
  await host.do({ type: "end-race" });
}

/** A lesson is chosen, and played face up in turns and then as a race. */
export async function faceUp({ gather, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", FAMILY.slice(0, 2));
  const { code, host, people, move } = party;
  const [page, screen] = [await phoneOf(host), await tv(code)];
  const rightIn = (view) => knowingPick(view, UNITS);
  const wrongIn = ({ faces, ...view }) => ({
    card: faces.find(({ card }) => card % 2 && card !== rightIn({ faces, ...view }).card).card,
  });

  await page.evaluate((value) => sessionStorage.setItem("matchbox:whole-deck", JSON.stringify({ version: 1, value })), {
    id: UNITS.id,
    deck: UNITS,
  });
  await host.do({
    type: "set-deck",
    deck: { ...UNITS, pairs: UNITS.pairs.slice(0, 9), lessons: UNITS.lessons.slice(0, 1) },
  });
  await host.do({ type: "start" });
  await show("table", page, ".lesson-choice_offer");
  await page.locator(".lesson-choice_offer").dispatchEvent("click");
  await show("lessons", page, ".lesson-choice_lesson");
  await page.keyboard.press("Escape");

  await party.deal({ level: "easy", clock: "off", faceUp: true });
  for (const choose of [rightIn, rightIn, rightIn]) await move(({ game }) => choose(game));
  await show("board", page, "[data-look=picked]");
  const release = await holdAt([page, screen], ({ up }) => up.length === 2);
  await move(({ game }) => wrongIn(game));
  await show("miss", page, "[data-outcome=miss]");
  await show("tv", screen, "[data-outcome=miss]");
  await release();
  while (!host.game.result) await move(({ game }) => rightIn(game));
  await tap(page, "Review and replay");
  await show("review", page, ".face-up-mistakes li");
  await page.keyboard.press("Escape");

  await dealRace(party, { level: "easy", faceUp: true });
  await endCount(people, wind);
  for (const racer of people) {
    for (let pairs = 0; pairs < 5; pairs++) {
      for (const choose of [rightIn, wrongIn, rightIn, rightIn]) {
        await racer.do({ type: "move", turn: racer.board.turn, move: choose(racer.board.next ?? racer.board) });
        if (racer.board.next) await wind(code, 20_000);
      }
    }
  }
  await show("race", page, ".face-up-board_card .deck-face");
  await host.do({ type: "end-race" });
  await show("tv-hardest", screen, ".face-up-mistakes li");
}
