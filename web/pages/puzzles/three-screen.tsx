import { useEffect, useState } from "preact/hooks";
import * as dailyWords from "#words/daily";
import * as words from "#words/puzzles";
import { itemAt } from "../../../src/games/item-at.ts";
import { diaryKey, THREE } from "../../solo/diary.ts";
import { Button } from "../../ui/buttons.tsx";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { navigate } from "../../ui/navigation.ts";
import { Loading } from "../../ui/page.tsx";
import { MarksRow } from "./marks.tsx";
import { PuzzleScreen, Solving } from "./puzzle-screen.tsx";
import { type Three, useThree } from "./three.ts";
import { ThreeResult } from "./three-result.tsx";

interface DayProps {
  day: Day;
  today: Day;
}

/** One day's three puzzles, from the first to the result. */
export function ThreeScreen({ day, today }: DayProps) {
  const three = useThree(day, today);
  // At midnight, puzzles that nobody has touched give way to the new day's.
  const [wasTodays] = useState(day === today);
  useEffect(() => {
    if (wasTodays && day < today && !three?.actionCount && !three?.score) navigate(`/puzzles/${today}`, "replaceState");
  }, [today]);
  return three ? <Playing three={three} day={day} today={today} /> : <Loading />;
}

function Playing({ three, day, today }: DayProps & { three: Three }) {
  const { puzzles, tasks, attempts, score } = three;
  /** The puzzle that was last acted on here. It stays on show, solved, until the player moves on. */
  const [touched, setTouched] = useState<number | null>(null);
  const open = attempts.findIndex(({ status }) => status !== "solved");
  const lingers = touched !== null && attempts[touched]?.status === "solved";
  if (score && !lingers) return <ThreeResult three={three} score={score} day={day} today={today} />;

  const place = lingers ? touched : Math.max(open, 0);
  return (
    <PuzzleScreen
      title={day === today ? words.three : describeDay(day)}
      subtitle={three.isLate ? dailyWords.playedLate : words.place({ place: place + 1, all: puzzles.length })}
      progress={<MarksRow attempts={attempts} place={place} />}
      storageKey={diaryKey(THREE)}
    >
      <Solving
        key={place}
        puzzle={itemAt(puzzles, place)}
        task={itemAt(tasks, place)}
        attempt={itemAt(attempts, place)}
        turn={three.actionCount}
        onAct={(action) => {
          setTouched(place);
          return three.onAct(action);
        }}
      >
        <Button look="button small primary" onClick={() => setTouched(null)}>
          {score ? words.seeResult : words.next}
        </Button>
      </Solving>
    </PuzzleScreen>
  );
}
