import { useEffect, useState } from "preact/hooks";
import * as words from "#words/home";
import type { GameId } from "../../../src/games/list.ts";
import { newToken, setTabIdentity } from "../../device/identity.ts";
import { readSavedGame } from "../../device/saved-game.ts";
import { type GameEntry, listGames } from "../../games/list.ts";
import { CodeField, useCodeEntry } from "../../room/code-entry.tsx";
import { createRoom } from "../../session/api.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Heading, Logo } from "../../ui/page.tsx";
import { useWait } from "../../ui/use-wait.ts";
import { useLatestRelease } from "./use-latest-release.ts";
import "./home.css";

export default function HomePage() {
  useLatestRelease();
  useRedrawOnNews();
  return (
    <main class="page">
      <div class="home stack">
        <header>
          <Heading>
            <Logo />
          </Heading>
          <p>{words.tagline}</p>
        </header>
        <SavedGameOffer />
        {!navigator.onLine && (
          <p class="note" role="status">
            {words.offline}
          </p>
        )}
        <JoinForm />
        <div class="game-boxes">
          {listGames().map(([id, entry]) => (
            <GameBox key={id} game={id} entry={entry} />
          ))}
        </div>
        <nav class="home-links" aria-label={words.more}>
          <Link to="/watch">{words.watch}</Link>
          <a class="text-button quiet" href="/notices.txt">
            {words.credits}
          </a>
        </nav>
      </div>
    </main>
  );
}

/** The network has come or gone, or another tab has played on. */
function useRedrawOnNews(): void {
  const [, setNews] = useState<Event>();
  useEffect(() => {
    const cues = ["online", "offline", "storage", "pageshow"];
    for (const cue of cues) addEventListener(cue, setNews);
    return () => {
      for (const cue of cues) removeEventListener(cue, setNews);
    };
  }, []);
}

function SavedGameOffer() {
  const saved = readSavedGame();
  if (saved === "unreadable") return <p class="note">{words.unreadable}</p>;
  const [, entry] = listGames().find(([id]) => id === saved?.unfinished) ?? [];
  if (!entry) return null;
  return (
    <section class="saved-game panel" aria-label={words.savedGame}>
      <p>{words.waitingForYou({ game: entry.title })}</p>
      <Button look="button primary" onClick={() => navigate("/play")}>
        {words.continueGame}
      </Button>
    </section>
  );
}

function JoinForm() {
  const entry = useCodeEntry("join");
  return (
    <form class="join-form" aria-label={words.joinARoom} onSubmit={entry.submit}>
      <CodeField entry={entry} />
      <button type="submit" class="button primary" aria-busy={entry.busy}>
        {entry.busy ? words.joining : words.join}
      </button>
      {entry.problem && <p role="alert">{entry.problem}</p>}
    </form>
  );
}

/** One game on the shelf, with the ways to start it. */
function GameBox({ game, entry }: { game: GameId; entry: GameEntry }) {
  const [opening, wait] = useWait();
  const [problem, setProblem] = useState("");

  function host(): void {
    const token = newToken();
    setProblem("");
    wait(
      () => createRoom({ token, game }),
      (answer) => {
        if ("error" in answer) return setProblem(answer.error.message);
        const { code } = answer;
        navigate(`/join/${code}`);
        setTabIdentity(code, { code, token, name: "" });
      },
    );
  }

  return (
    <section class="game-box panel" aria-label={entry.title}>
      <img class="cover" src={entry.cover} alt="" width="400" height="300" />
      <div>
        <h2 translate={false}>{entry.title}</h2>
        <p class="quiet">{entry.blurb}</p>
      </div>
      <div class="row">
        <button type="button" class="button primary" aria-busy={opening} onClick={host}>
          {opening ? words.hosting : words.host}
        </button>
        {entry.playsAlone && <Button onClick={() => navigate(`/play/${game}`)}>{words.playAlone}</Button>}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="other-ways">
        <Link to={`/play/${game}/together`}>{words.passAndPlay}</Link>
        <Link to={`/play/${game}/bots`}>{words.playBots}</Link>
        {entry.daily && <Link to={`/daily/${game}`}>{words.todaysPuzzle}</Link>}
      </div>
    </section>
  );
}
