// Each day's score in one game's daily puzzles, and so its streaks and its best.

import * as v from "valibot";
import * as words from "#words/kinds";
import { GAMES } from "../../../src/games/list.ts";
import { type DiaryId, KEPT, readDiary, type Score, THREE, writeDiary } from "../../solo/diary.ts";
import { streakStats } from "../../solo/streak.ts";
import { addDays, type Day, dayBefore, isDay } from "../../ui/calendar.ts";
import { changedKeys, type Kind, lowerBy } from "../kind.ts";

type Scores = Record<Day, Score>;

/** Consecutive days are exported as the first date and then about three letters a day, so that years fit in a link. */
type Run = [first: Day, scores: string];

/** "d12h1l" is 12 slips with a hint, played late. A "t" follows a day that was skipped by travel. */
const SCORE = /d(\d{1,14})(?:h(\d{1,14}))?(l)?(t)?/g;

const runSchema = v.strictTuple([
  v.pipe(v.string(), v.check(isDay)),
  v.pipe(
    v.string(),
    v.check((text) => text.replace(SCORE, "") === ""),
  ),
]);

/** Of two scores for a day, the one that does most for a streak and then for a best. */
const better = lowerBy<Score>(({ late, hints, slips }) => [late ? 1 : 0, hints, slips]);

export function puzzles(game: DiaryId): Kind<Score> {
  return {
    carriers: ["file", "link", "spare-copy"],
    read: () => readDiary(game).scores,
    update(change) {
      const diary = readDiary(game);
      return writeDiary(game, { ...diary, scores: change(diary.scores) });
    },
    pack,
    schema: v.pipe(
      v.array(runSchema),
      v.check((runs) => runs.reduce((days, [, text]) => days + text.split("d").length - 1, 0) <= KEPT.scores),
      v.transform(unpack),
      v.check((scores) => Object.keys(scores).every(isDay)),
    ),
    choose: (one, other) => ({ ...better(one, other), ...((one.travelled || other.travelled) && { travelled: true }) }),
    describe(before, after) {
      const changed = changedKeys(before, after);
      const added = changed.filter((day) => !(day in before)).length;
      if (game === THREE) return changed.length > 0 ? [words.threes({ count: changed.length })] : [];
      const { title } = GAMES[game];
      const streakOf = (scores: Scores) => streakStats({ ...readDiary(game), scores }, new Date()).streak;
      const days = streakOf(after);
      return [
        added > 0 && words.results({ game: title, count: added }),
        changed.length > added && words.betterResults({ game: title, count: changed.length - added }),
        days > streakOf(before) && words.streak({ game: title, days }),
      ].filter((line) => line !== false);
    },
  };
}

function pack(scores: Scores): Run[] {
  const runs: Run[] = [];
  const inOrder = Object.entries(scores).sort(([one], [other]) => (one < other ? -1 : 1));
  for (const [day, { slips, hints, late, travelled }] of inOrder.slice(-KEPT.scores)) {
    const [first, text] = (dayBefore(day) in scores && runs.pop()) || [day, ""];
    runs.push([first, `${text}d${slips}${hints ? `h${hints}` : ""}${late ? "l" : ""}${travelled ? "t" : ""}`]);
  }
  return runs;
}

function unpack(runs: Run[]): Scores {
  const scores: Scores = {};
  for (const [first, text] of runs) {
    [...text.matchAll(SCORE)].forEach(([, slips, hints = 0, late, travelled], index) => {
      scores[addDays(first, index)] = {
        slips: Number(slips),
        hints: Number(hints),
        ...(late && { late: true }),
        ...(travelled && { travelled: true }),
      };
    });
  }
  return scores;
}
