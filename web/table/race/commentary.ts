// A race in words: calls for the room to shout at, and milestones for a screen reader.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/race";
import type { MemberId } from "../../../src/games/game.ts";
import type { RaceView } from "../../../src/protocol/race.ts";
import { useTimer } from "../../ui/hooks.ts";
import { playSound } from "../../ui/sound.tsx";
import { type Call, callBetween, countHome, type Racer } from "./standings.ts";
import { LAST_SECONDS } from "./time.ts";

/** One moment of a race, as one screen sees it. */
export interface Moment {
  view: RaceView;
  standings: Racer[];
  /** On the closing clock, or 0. */
  seconds: number;
}

/** Long enough to be read from the back of a room. What happens meanwhile is summed up in the next. */
const CALL_HELD_FOR = 2000;

/** The latest call. The first finisher does not wait for the one before to be read. */
export function useCall({ view, standings }: Moment): Call | null {
  const [{ call, held }, setShown] = useState<{ call: Call | null; held: boolean }>({ call: null, held: false });
  const called = useRef(standings);
  useEffect(() => {
    const news = callBetween(called.current, standings, view.goal);
    if (held && news?.kind !== "first") return;
    // Those who finished just behind the first still get a call of their own.
    called.current = news?.kind === "first" ? [news.racer] : standings;
    if (!news) return;
    setShown({ call: news, held: true });
    playSound(news.kind === "first" ? "combo" : news.kind === "home" ? "match" : "join");
  }, [standings, held]);

  useTimer(CALL_HELD_FOR, () => setShown({ call, held: false }), [call]);
  return call;
}

export function describeCall(call: Call): ComponentChildren {
  const { name } = call.racer.player;
  if (call.kind !== "home")
    return { leads: words.leads, nearly: words.nearly, first: words.first }[call.kind]({ name });
  const [other, ...more] = call.others;
  if (!other) return words.home({ name });
  return more.length
    ? words.manyHome({ name, count: call.others.length })
    : words.bothHome({ name, other: other.player.name });
}

/** Few enough to be heard between one's own moves, however many race. */
export function milestones(before: Moment, now: Moment, you: MemberId | null): ComponentChildren[] {
  const { view, standings, seconds } = now;
  const [was, is] = [before, now].map((moment) => moment.standings.find(({ player }) => player.id === you));
  const leadsAlone = ({ standings: [first, second] }: Moment) => first?.player.id === you && second?.place === 2;
  const [first] = standings;
  const isWon = countHome(before.standings) === 0 && countHome(standings) > 0;
  return [
    view.status !== before.view.status &&
      { starting: words.getReady, playing: words.go, paused: "", over: words.over }[view.status],
    is?.time === null && leadsAlone(now) && !leadsAlone(before) && words.youLead,
    was?.time === null && is && is.time !== null && words.youFinished({ place: is.place, count: standings.length }),
    isWon && first && first !== is && words.first(first.player),
    seconds > 0 &&
      (before.seconds === 0 || (seconds <= LAST_SECONDS && before.seconds > LAST_SECONDS)) &&
      words.closesIn({ seconds }),
  ];
}
