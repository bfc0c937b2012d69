// A race in words: highlights for the screen, and milestones for a screen reader.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/race";
import type { MemberId } from "../../../../src/games/game.ts";
import type { RaceView } from "../../../../src/protocol/race.ts";
import { useTimer } from "../../../ui/hooks.ts";
import { playSound } from "../../../ui/sound.tsx";
import { countFinished, type Highlight, highlightBetween, type Racer } from "./standings.ts";
import { LAST_SECONDS } from "./time.ts";

/** One moment of a race, as one screen sees it. */
export interface Snapshot {
  view: RaceView;
  standings: Racer[];
  /** The seconds left on the closing clock, or 0 if it is not running. */
  seconds: number;
}

/** A highlight stays long enough to be read from the back of a room. The next one sums up what happened meanwhile. */
const HIGHLIGHT_SHOWN_FOR = 2000;

/** The highlight to show. Only the first finisher's interrupts the one before it. */
export function useHighlight({ view, standings }: Snapshot): Highlight | null {
  const [{ highlight, held }, setShown] = useState<{ highlight: Highlight | null; held: boolean }>({
    highlight: null,
    held: false,
  });
  const called = useRef(standings);
  useEffect(() => {
    const news = highlightBetween(called.current, standings, view.goal);
    if (held && news?.kind !== "first") return;
    // Those who finished just behind the first still get a highlight of their own.
    called.current = news?.kind === "first" ? [news.racer] : standings;
    if (!news) return;
    setShown({ highlight: news, held: true });
    playSound(news.kind === "first" ? "combo" : news.kind === "home" ? "match" : "join");
  }, [standings, held]);

  useTimer(HIGHLIGHT_SHOWN_FOR, () => setShown({ highlight, held: false }), [highlight]);
  return highlight;
}

export function describeHighlight(highlight: Highlight): ComponentChildren {
  const { name } = highlight.racer.player;
  if (highlight.kind !== "home")
    return { leads: words.leads, nearly: words.nearly, first: words.first }[highlight.kind]({ name });
  const [other, ...more] = highlight.others;
  if (!other) return words.home({ name });
  return more.length
    ? words.manyHome({ name, count: highlight.others.length })
    : words.bothHome({ name, other: other.player.name });
}

/**
 * What a screen reader says of the race. It is little enough to be heard between one's own moves, however many race.
 */
export function milestones(before: Snapshot, now: Snapshot, you: MemberId | null): ComponentChildren[] {
  const { view, standings, seconds } = now;
  const [was, is] = [before, now].map((snapshot) => snapshot.standings.find(({ player }) => player.id === you));
  const leadsAlone = ({ standings: [first, second] }: Snapshot) => first?.player.id === you && second?.place === 2;
  const [first] = standings;
  const isWon = countFinished(before.standings) === 0 && countFinished(standings) > 0;
  return [
    view.status !== before.view.status &&
      {
        starting: words.getReady,
        playing: words.go,
        paused: view.pausedBy ? "" : words.reconnecting,
        over: words.over,
      }[view.status],
    is?.time === null && leadsAlone(now) && !leadsAlone(before) && words.youLead,
    was?.time === null && is && is.time !== null && words.youFinished({ place: is.place, count: standings.length }),
    isWon && first && first !== is && words.first(first.player),
    seconds > 0 &&
      (before.seconds === 0 || (seconds <= LAST_SECONDS && before.seconds > LAST_SECONDS)) &&
      words.closesIn({ seconds }),
  ];
}
