import { knowingPick } from "../../games/match-maker/table.ts";
import { FAMILY, longNames } from "../guests.ts";
import { activate, choose, enterName, openMoreChoices, tap } from "../words.ts";

const LESSON = {
  id: "week",
  title: "Wörter der Woche",
  pairs: [
    ["die Geschwindigkeitsbegrenzung", "the speed limit"],
    ["das Streichholz", "the match"],
    ["die Schachtel", "the box"],
    ["die Gezeiten", "the tides"],
    ["der Leuchtturm", "the lighthouse"],
    ["das Eichhörnchen", "the squirrel"],
  ],
};

export const LESSON_WORDS = [LESSON.title, ...LESSON.pairs.flat()];

/** A lesson is set for a week, and seen on its teacher's phone, a pupil's and a TV. */
export async function anytime({ gather, phone, phoneOf, tv, show, wind }) {
  const { code, host, people } = await gather("match-maker", [...FAMILY, ...longNames(18)]);
  const teacher = await phoneOf(host);
  await tap(teacher, "Room and players");
  await tap(teacher, "Room settings");
  await show("settings", teacher, "text=Keep this room");
  await tap(teacher, "Keep this room");
  await show("keep", teacher, "text=A kept room stays");
  await host.do({ type: "keep", kept: true });
  await show("key", teacher, ".dialog .spare-offer");
  await tap(teacher, "Close");
  await host.do({ type: "set-deck", deck: LESSON });
  await host.do({ type: "start" });
  await openMoreChoices(teacher);
  await choose(teacher, "Any time");
  await choose(teacher, "On a date");
  await show("more-choices", teacher, "[type=date]");
  await tap(teacher, "Done");
  await tap(teacher, "Deal");
  await teacher.waitForURL(/-\w{3}$/);
  await show("owner", teacher, ".spare-offer");

  const pick = (person, move) => person.do({ type: "move", turn: person.board.turn, move });
  const rightFor = ({ board }) => knowingPick(board.next ?? board, LESSON);
  const pupils = people.slice(1);
  for (const pupil of pupils) await pupil.do({ type: "begin" });
  for (const pupil of pupils.slice(3)) {
    await pick(pupil, rightFor(pupil));
    await pick(
      pupil,
      pupil.board.faces.find(({ card }) => card % 2 && card !== rightFor(pupil).card),
    );
  }
  await wind(code, 20_000);
  for (const pupil of pupils.slice(0, -1)) while (!pupil.board.result) await pick(pupil, rightFor(pupil));
  const { longCode } = host.room;
  const screen = await tv(longCode);
  await show("tv", screen, ".place-list_standings");

  const page = await phone();
  await page.goto(`/join/${longCode}`);
  await enterName(page, FAMILY[1]);
  await show("arrival", page, ".ask-for-line");
  await tap(page, "Begin");
  await show("board", page, ".face-up-board_card .deck-face");
  await tap(page, "Pause");
  await show("paused", page, ".own-line");
  await page.goto("/");
  await show("home", page, ".lasting-rooms");

  await tap(teacher, "Report");
  await show("report", teacher, ".tables_mistakes");
  await tap(teacher, "Close");
  await tap(teacher, "Change when it closes");
  await show("closing", teacher, ".dialog .danger");
  await tap(teacher, "Close it now");
  await show("tv-podium", screen, ".podium");
  await activate(page.locator(".lasting-rooms_room"));
  await show("final-count", page, ".own-line");
  await teacher.goto("/reports");
  await show("reports", teacher, ".report-list");
}
