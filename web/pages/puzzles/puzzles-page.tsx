import { useMemo } from "preact/hooks";
import * as dailyWords from "#words/daily";
import * as words from "#words/puzzles";
import { puzzleOfCode } from "../../../src/games/matchstix/puzzles/code.ts";
import { LADDER_IDS } from "../../../src/games/matchstix/puzzles/levels.ts";
import { useTabTitle } from "../../links/link-page.tsx";
import { readDiary, THREE } from "../../solo/diary.ts";
import { Link } from "../../ui/buttons.tsx";
import { addDays, dayOf, describeDay, isDay } from "../../ui/calendar.ts";
import { useTicking } from "../../ui/hooks.ts";
import type { PageProps } from "../../ui/navigation.ts";
import { DeadEnd } from "../../ui/page.tsx";
import { LadderScreen } from "./ladder-screen.tsx";
import { LinkedPuzzle } from "./linked-puzzle.tsx";
import { Overview } from "./overview.tsx";
import { ThreeScreen } from "./three-screen.tsx";

/** `/puzzles` shows them all. After it may come a date for that day's three, a ladder's name, or a puzzle's code. */
export default function PuzzlesPage({ param }: PageProps) {
  useTabTitle(words.title);
  useTicking(() => new Date().getDate());
  const today = dayOf(new Date());
  const ladder = LADDER_IDS.find((id) => id === param);
  const linked = useMemo(() => puzzleOfCode(param), [param]);
  if (!param) return <Overview today={today} />;
  if (ladder) return <LadderScreen ladder={ladder} />;
  if (linked) return <LinkedPuzzle puzzle={linked} />;
  // Tomorrow's are already out for a friend further east, and a traveller may have begun a later day.
  if (isDay(param) && (param <= addDays(today, 1) || param in readDiary(THREE).progress)) {
    return <ThreeScreen day={param} today={today} />;
  }

  const toAll = (
    <Link to="/puzzles" look="button primary">
      {words.allPuzzles}
    </Link>
  );
  return (
    <DeadEnd title={isDay(param) ? dailyWords.notYet : dailyWords.noSuchPuzzle} action={toAll}>
      {isDay(param) ? dailyWords.comesOn({ date: describeDay(param) }) : words.brokenLink}
    </DeadEnd>
  );
}
