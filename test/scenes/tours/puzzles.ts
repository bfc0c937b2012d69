// Matchstix's puzzles, and its coach.
import { byImportance, momentsOf } from "../../../src/games/matchstix/coach/moments.ts";
import { encodeReplay } from "../../../web/links/replay.ts";
import { dayOf } from "../../../web/ui/calendar.ts";
import { finish, solvingMoves, tasksOfDay, wrongMove } from "../../games/matchstix/puzzles.ts";
import { playPuzzle, puzzleOf, solve } from "../../web/daily/solve.ts";
import { finishedGame } from "../../web/replay/games.ts";
import { TODAY } from "../stage.ts";
import { activate, named, tap } from "../words.ts";
import { showDialog } from "./match-maker.ts";
import { store } from "./regular.ts";

async function move(page, { from, to }) {
  for (const stick of [from, to]) await activate(page.locator(`[data-at="${stick}"]`));
}

export async function puzzles({ datedPhone, show }) {
  const today = dayOf(TODAY);
  const tasks = tasksOfDay(today);
  const page = await datedPhone();
  await page.goto("/puzzles");
  await show("all", page, ".marks_marks");
  await page.goto(`/puzzles/${today}`);
  await show("first", page, ".matchstix-lesson-offer");
  await showDialog(show, "help", page, "How to play");
  await move(page, wrongMove(tasks[0], true));
  await show("dead-end", page, ".matchstix-puzzle-signs_warned");
  await tap(page, "Undo");
  for (const next of solvingMoves(tasks[0])) await move(page, next);
  await show("solved", page, "[data-status=solved]");

  const moves = [wrongMove(tasks[0], true), "undo", ...tasks.flatMap((task) => ["hint", ...solvingMoves(task)])];
  await store(page, {
    "diary:matchstix-three": {
      scores: { [today]: { slips: 1, hints: 3 } },
      progress: { [today]: { moves, startedAt: 0, endedAt: 1 } },
    },
    "ladder-v1:ladder": { standing: { solved: 1234, step: 34, inARow: 12, mostInARow: 25 }, actions: ["hint", "hint"] },
  });
  await page.reload();
  await show("result", page, ".marks_block");
  await page.goto("/puzzles/ladder");
  await show("ladder", page, ".matchstix-puzzle-signs_hinted");
  await page.goto("/puzzles/b");
  await show("broken-link", page, "a[href='/puzzles']");
}

export async function coach({ datedPhone, show }) {
  const daily = puzzleOf("matchstix", dayOf(TODAY));
  const moves = solve(daily);
  const page = await datedPhone();
  await page.goto("/");
  await store(page, { "diary:matchstix": { progress: { [daily.day]: { moves, startedAt: 0, endedAt: 1 } } } });
  await page.goto("/daily/matchstix");
  await tap(page, "Review");
  await show("alone", page, ".coach-moment");
  await activate(named(page, "button", "Try it again").first());
  await show("retry", page, ".matchstix-puzzle-board [data-at]");
  const steps = playPuzzle(daily, moves);
  await move(page, byImportance(finish(momentsOf(steps, steps[0].state.seats[0])))[0].move);
  await show("same-again", page, "[data-status=dead-end]");

  const options = { version: "standard", open: true, rounds: 2 };
  const { finished } = finishedGame("matchstix", { options, levels: ["easy", "hard", "medium", "easy"], seed: 1 });
  await page.goto(`/replay#${encodeReplay(finished)}`);
  await tap(page, "Review");
  await activate(named(page, "button", "Try it again").first());
  await show("open-retry", page, ".matchstix-puzzle-board [data-at]");
}
