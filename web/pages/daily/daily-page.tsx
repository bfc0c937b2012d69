import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/daily";
import type { GameId } from "../../../src/games/list.ts";
import { tabStore } from "../../device/storage.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import { GAME_ENTRIES, listGames } from "../../games/list.ts";
import { dayOf } from "../../ui/calendar.ts";
import { useTicking } from "../../ui/hooks.ts";
import type { PageProps } from "../../ui/navigation.ts";
import { DeadEnd, Loading } from "../../ui/page.tsx";
import { type Loader, useLoaded } from "../../ui/use-loaded.ts";
import { DailyScreen } from "./daily-screen.tsx";
import { openDays, readDiary } from "./diary.ts";

export default function DailyPage({ param }: PageProps) {
  const [game, entry] = listGames().find(([id]) => id === param) ?? [];
  if (game && entry?.daily) return <Daily game={game} loadSettings={entry.daily} />;
  return <DeadEnd title={words.noSuchPuzzle}>{words.homeHasPuzzles}</DeadEnd>;
}

/** Opens today's puzzle, unless this tab was reloaded on another day's: midnight takes nothing away. */
function Daily({ game, loadSettings }: { game: GameId; loadSettings: Loader<DailySettings> }) {
  const ui = useLoaded(GAME_ENTRIES[game].load);
  const settings = useLoaded(loadSettings);
  useTicking(() => new Date().getDate());
  const today = dayOf(new Date());
  const shownKey = `daily-shown:${game}`;
  const [day, setDay] = useState(
    () => openDays(readDiary(game), today).find((open) => open === tabStore.read(shownKey)) ?? today,
  );
  useLayoutEffect(() => {
    tabStore.write(shownKey, day);
    return () => void tabStore.write(shownKey, null);
  }, [day]);

  if (!ui || !settings) return <Loading />;
  return <DailyScreen key={day} ui={ui} puzzle={{ game, settings, day }} today={today} onOpen={setDay} />;
}
