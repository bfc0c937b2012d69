// When a game closes. A day is the host's own, and every screen tells its end in its own time zone.
import { useState } from "preact/hooks";
import * as words from "#words/anytime-offer";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { addDays, type Day, dayOf, describeMoment, isDay } from "../../../ui/calendar.ts";
import { Choice } from "../../../ui/choice.tsx";

const DAYS_AHEAD = { tomorrow: 1, week: 7 };

export function describeClosing(closesAt: number): string {
  return words.closesOn({ when: describeMoment(closesAt) });
}

/** A day that is out of reach becomes the nearest that is not, since an iPhone's picker offers any. */
function endOf(day: Day, now: number): number {
  const today = dayOf(new Date(now));
  const end = new Date(`${day < today ? today : day}T23:59:59`).getTime();
  return Math.min(end, now + LIMITS.openDays * 86_400_000);
}

export function closingIn(when: keyof typeof DAYS_AHEAD, now: number): number {
  return endOf(addDays(dayOf(new Date(now)), DAYS_AHEAD[when]), now);
}

interface ClosingChoiceProps {
  closesAt: number;
  /** By the server's clock. */
  now: number;
  onChange(closesAt: number): void;
}

export function ClosingChoice({ closesAt, now, onChange }: ClosingChoiceProps) {
  const usual = (["tomorrow", "week"] as const).find((when) => closingIn(when, now) === closesAt);
  const [picksDate, setPicksDate] = useState(!usual);
  const today = dayOf(new Date(now));
  const choose = (when: keyof typeof DAYS_AHEAD | "date") => {
    setPicksDate(when === "date");
    if (when !== "date") onChange(closingIn(when, now));
  };
  return (
    <div class="stack">
      <Choice
        legend={words.closes}
        value={(!picksDate && usual) || "date"}
        onChange={choose}
        choices={[
          { value: "tomorrow", label: words.tomorrow },
          { value: "week", label: words.inAWeek },
          { value: "date", label: words.onADate },
        ]}
      />
      {picksDate && (
        <label>
          <span class="eyebrow">{words.lastDay}</span>
          {/* No render writes to it, or a date that is half typed would be replaced. */}
          <input
            class="field"
            type="date"
            autoCorrect="off"
            min={today}
            max={addDays(today, LIMITS.openDays)}
            defaultValue={dayOf(new Date(closesAt))}
            onInput={({ currentTarget: { value } }) => isDay(value) && onChange(endOf(value, now))}
          />
        </label>
      )}
      <p class="quiet" role="status">
        {describeClosing(closesAt)}
      </p>
    </div>
  );
}
