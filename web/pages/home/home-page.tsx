import { useRef } from "preact/hooks";
import type { GameId } from "../../../src/games/list.ts";
import { lastName, newToken, setTabIdentity } from "../../device/identity.ts";
import { type GameEntry, listGames } from "../../games/list.ts";
import { CodeField, useCodeEntry } from "../../room/code-entry.tsx";
import { createRoom } from "../../session/api.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Heading, Logo } from "../../ui/page.tsx";
import { showToast } from "../../ui/toast.tsx";
import "./home.css";

export default function HomePage() {
  return (
    <main class="page">
      <div class="home stack">
        <header>
          <Heading>
            <Logo />
          </Heading>
          <p>Table games for friends, each on their own phone.</p>
        </header>
        <JoinForm />
        <div class="game-boxes">
          {listGames().map(([id, entry]) => (
            <GameBox key={id} game={id} entry={entry} />
          ))}
        </div>
        <nav class="home-links" aria-label="More">
          <Link to="/watch">Watch on a TV</Link>
          <a class="text-button quiet" href="/notices.txt">
            Credits and licences
          </a>
        </nav>
      </div>
    </main>
  );
}

export function JoinForm() {
  const entry = useCodeEntry("join");
  return (
    <form class="join-form" aria-label="Join a room" onSubmit={entry.submit}>
      <CodeField entry={entry} />
      <button type="submit" class="button primary">
        Join
      </button>
      {entry.problem && <p role="alert">{entry.problem}</p>}
    </form>
  );
}

/** Someone who plays alone is not asked for a name. */
const NAME_WHEN_ALONE = "Player";

/** One game on the shelf, with the ways to start it. */
export function GameBox({ game, entry }: { game: GameId; entry: GameEntry }) {
  const opening = useRef(false);

  async function openRoom(alone: boolean): Promise<void> {
    if (opening.current) return;
    opening.current = true;
    const token = newToken();
    const answer = await createRoom({ token, game });
    opening.current = false;
    if ("error" in answer) return showToast(answer.error.message);
    const { code } = answer;
    navigate(`/join/${code}`);
    setTabIdentity(code, { code, token, name: alone ? lastName() || NAME_WHEN_ALONE : "", alone });
  }

  return (
    <section class="game-box panel" aria-label={entry.title}>
      <img class="cover" src={entry.cover} alt="" width="400" height="300" />
      <div>
        <h2>{entry.title}</h2>
        <p class="quiet">{entry.blurb}</p>
      </div>
      <div class="row">
        <Button look="button primary" onClick={() => openRoom(false)}>
          Host
        </Button>
        {entry.playsAlone && <Button onClick={() => openRoom(true)}>Play alone</Button>}
      </div>
      {entry.daily && (
        <Link to={`/daily/${game}`} look="text-button daily-link">
          Today's puzzle
        </Link>
      )}
    </section>
  );
}
