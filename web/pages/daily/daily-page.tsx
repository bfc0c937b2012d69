import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/daily";
import type { GameId } from "../../../src/games/list.ts";
import { tabStore } from "../../device/storage.ts";
import { DAILIES } from "../../games/dailies.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import { GAME_ENTRIES, listGames } from "../../games/list.ts";
import { openDays, readDiary } from "../../solo/diary.ts";
import { Link } from "../../ui/buttons.tsx";
import { type Day, dayOf, describeDay, isDay } from "../../ui/calendar.ts";
import { useTicking } from "../../ui/hooks.ts";
import { navigate, type PageProps } from "../../ui/navigation.ts";
import { DeadEnd, Loading } from "../../ui/page.tsx";
import { type Loader, useLoaded } from "../../ui/use-loaded.ts";
import { Calendar, canBeOpened } from "./calendar.tsx";
import { DailyScreen } from "./daily-screen.tsx";

/** `/daily/:game` is today's puzzle. A date after it is that day's, and a month is the calendar. */
export default function DailyPage({ param }: PageProps) {
  const [id, ...rest] = param.split("/");
  const [game] = listGames().find(([known]) => known === id) ?? [];
  const loadSettings = game && DAILIES[game];
  if (game && loadSettings) return <Daily game={game} date={rest.join("/")} loadSettings={loadSettings} />;
  return <DeadEnd title={words.noSuchPuzzle}>{words.homeHasPuzzles}</DeadEnd>;
}

function Daily({ game, date, loadSettings }: { game: GameId; date: string; loadSettings: Loader<DailySettings> }) {
  const ui = useLoaded(GAME_ENTRIES[game].load);
  const settings = useLoaded(loadSettings);
  useTicking(() => new Date().getDate());
  const today = dayOf(new Date());
  const [shown, setShown] = useShownDay(game, today);

  if (!ui || !settings) return <Loading />;
  if (isDay(`${date}-01`)) return <Calendar game={game} settings={settings} today={today} askedFor={date} />;
  if (!date)
    return <DailyScreen key={shown} ui={ui} puzzle={{ game, settings, day: shown }} today={today} onOpen={setShown} />;

  if (isDay(date) && (date <= today || canBeOpened(readDiary(game), date, today))) {
    const open = (day: Day) => navigate(`/daily/${game}${day === today ? "" : `/${day}`}`);
    return <DailyScreen ui={ui} puzzle={{ game, settings, day: date }} today={today} onOpen={open} />;
  }
  const toToday = (
    <Link to={`/daily/${game}`} look="button primary">
      {words.playToday}
    </Link>
  );
  return (
    <DeadEnd title={isDay(date) ? words.notYet : words.noSuchDay} action={toToday}>
      {isDay(date) ? words.comesOn({ date: describeDay(date) }) : words.notADate({ example: today })}
    </DeadEnd>
  );
}

/** Today, unless this tab was reloaded on another day's puzzle: midnight takes nothing away. */
function useShownDay(game: GameId, today: Day): [Day, (day: Day) => void] {
  const key = `daily-shown:${game}`;
  const [day, setDay] = useState(
    () => openDays(readDiary(game), today).find((open) => open === tabStore.read(key)) ?? today,
  );
  useLayoutEffect(() => {
    tabStore.write(key, day);
    return () => void tabStore.write(key, null);
  }, [day]);
  return [day, setDay];
}
