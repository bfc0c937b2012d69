import { useState } from "preact/hooks";
import type { GameId } from "../../../src/games/list.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import { GAME_ENTRIES, listGames } from "../../games/list.ts";
import { dayOf } from "../../ui/calendar.ts";
import { useTicking } from "../../ui/hooks.ts";
import type { PageProps } from "../../ui/navigation.ts";
import { DeadEnd, Loading } from "../../ui/page.tsx";
import { type Loader, useLoaded } from "../../ui/use-loaded.ts";
import { DailyScreen } from "./daily-screen.tsx";
import { attemptToOpen, readDiary, writeDiary } from "./diary.ts";

export default function DailyPage({ param }: PageProps) {
  const [game, entry] = listGames().find(([id]) => id === param) ?? [];
  if (game && entry?.daily) return <Daily game={game} loadSettings={entry.daily} />;
  return <DeadEnd title="No such puzzle">The home page has each game's daily puzzle.</DeadEnd>;
}

/** Chooses the day whose puzzle is on the table. */
function Daily({ game, loadSettings }: { game: GameId; loadSettings: Loader<DailySettings> }) {
  const ui = useLoaded(GAME_ENTRIES[game].load);
  const settings = useLoaded(loadSettings);
  useTicking(() => new Date().getDate());
  const today = dayOf(new Date());
  const open = () => attemptToOpen(readDiary(game), today, Date.now());
  const [opened, setOpened] = useState(open);

  function goToToday(): void {
    const diary = readDiary(game);
    if (diary.attempt?.day !== today) writeDiary(game, { ...diary, attempt: null });
    setOpened(open());
  }

  if (!ui || !settings) return <Loading />;
  const puzzle = { game, settings, day: opened.day };
  return <DailyScreen key={opened.day} ui={ui} puzzle={puzzle} opened={opened} today={today} onToday={goToToday} />;
}
