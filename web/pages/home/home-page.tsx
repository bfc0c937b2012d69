import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/home";
import { setTabIdentity } from "../../device/identity.ts";
import { lastRoom } from "../../device/last-room.ts";
import { listedRooms, readLastingRooms } from "../../device/lasting-rooms.ts";
import { readSavedGame } from "../../device/saved-game.ts";
import { keptChanges } from "../../device/storage.ts";
import { listGames } from "../../games/list.ts";
import { CodeField, useCodeEntry } from "../../room/code-entry.tsx";
import { readDiary } from "../../solo/diary.ts";
import { hasAScore } from "../../solo/streak.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { dayOf } from "../../ui/calendar.ts";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { useTicking, useWindowKeys } from "../../ui/hooks.ts";
import { LanguagePicker } from "../../ui/language-picker.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Heading, Logo, Page, stepByRemote } from "../../ui/page.tsx";
import { About } from "./about.tsx";
import { GameBox } from "./game-box.tsx";
import { LastingRooms } from "./lasting-rooms.tsx";
import { MoreWays } from "./more-ways.tsx";
import { useLatestRelease } from "./use-latest-release.ts";
import styles from "./home-page.module.css";

/** A newcomer sees a code field and two boxes. What the device remembers takes the place of what explains them. */
export default function HomePage() {
  useLatestRelease();
  useWindowKeys(followRemote);
  const change = useLatestChange();
  useTicking(() => new Date().getDate());
  const shelf = useMemo(() => listGames().map(([game, entry]) => ({ game, entry, diary: readDiary(game) })), [change]);
  // The spare copy may bring rooms back while the page is open.
  const rooms = useMemo(() => listedRooms(Date.now()), [change, keptChanges.value]);
  const today = dayOf(new Date());
  const isRegular = shelf.some(({ diary }) => hasAScore(diary));
  return (
    <Page>
      <div class={clsx("stack", styles.root, isRegular && styles.regular)}>
        <header>
          <Heading>
            <Logo look={styles.logo} />
          </Heading>
          {!isRegular && <p>{words.whoItIsFor}</p>}
        </header>
        <RoomOffer />
        <LastingRooms rooms={rooms} />
        <SavedGameOffer />
        {!navigator.onLine && (
          <p class="note" role="status">
            {words.offline}
          </p>
        )}
        <JoinForm />
        <div class={styles.gameBoxes}>
          {shelf.map((box) => (
            <GameBox key={box.game} {...box} today={today} newcomer={!isRegular} />
          ))}
        </div>
        <MoreWays today={today} />
        <nav class={styles.nav} aria-label={words.more}>
          <Link to="/watch">{words.watch}</Link>
          <LanguagePicker />
          <About />
        </nav>
      </div>
    </Page>
  );
}

/** Whoever holds a remote has most likely come to watch, so its first press lands there. */
function followRemote(event: KeyboardEvent): void {
  // Alt with an arrow is the browser's Back, and in the field left, right and Enter are for the code.
  if (event.altKey || event.metaKey) return;
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && !/Up|Down/.test(event.key)) return;
  const controls = "main a,main button,main input";
  if (isDialogOpen()) stepByRemote(event, "[role=dialog] a,[role=dialog] button");
  else stepByRemote(event, focused?.matches(controls) ? controls : "a[href='/watch']");
}

/** The latest sign that the network has come or gone, or that another tab has played on. */
function useLatestChange(): Event | undefined {
  const [change, setChange] = useState<Event>();
  useEffect(() => {
    const cues = ["online", "offline", "storage", "pageshow"];
    for (const cue of cues) addEventListener(cue, setChange);
    return () => {
      for (const cue of cues) removeEventListener(cue, setChange);
    };
  }, []);
  return change;
}

function RoomOffer() {
  const identity = lastRoom(Date.now());
  const lasting = readLastingRooms().find(({ code }) => code === identity?.code);
  if (!identity || !navigator.onLine || (lasting && lasting.listedUntil > Date.now())) return null;
  const goBack = () => {
    navigate(`/join/${lasting?.longCode ?? identity.code}`);
    setTabIdentity(identity.code, identity);
  };
  return (
    <Offer label={words.yourRoom} action={words.goBack} onTake={goBack}>
      {words.stillIn(identity)}
    </Offer>
  );
}

function SavedGameOffer() {
  const saved = readSavedGame();
  if (saved === "unreadable") return <p class="note">{words.unreadable}</p>;
  const [, entry] = listGames().find(([id]) => id === saved?.unfinished) ?? [];
  if (!entry && !saved?.hasEvening) return null;
  return (
    <Offer label={words.savedGame} action={words.continueGame} onTake={() => navigate("/play")}>
      {entry ? words.waitingForYou({ game: entry.title }) : words.eveningWaits}
    </Offer>
  );
}

interface OfferProps {
  label: string;
  action: string;
  onTake(): void;
  children: ComponentChildren;
}

/** Something that was left unfinished, one tap away. */
function Offer({ label, action, onTake, children }: OfferProps) {
  return (
    <section class={styles.offer} aria-label={label}>
      <p>{children}</p>
      <Button look="button primary" onClick={onTake}>
        {action}
      </Button>
    </section>
  );
}

function JoinForm() {
  const entry = useCodeEntry("join");
  return (
    <form class={styles.joinForm} aria-label={words.joinARoom} onSubmit={entry.submit}>
      <CodeField entry={entry} look={styles.code} />
      <button type="submit" class="button primary" aria-busy={entry.busy}>
        {entry.busy ? words.joining : words.join}
      </button>
      {entry.problem && <p role="alert">{entry.problem}</p>}
    </form>
  );
}
