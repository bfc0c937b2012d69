import { Heading } from "../../components/heading.tsx";
import { Link } from "../../components/link.tsx";
import { Logo } from "../../components/logo.tsx";
import { listGames } from "../../games/list.ts";
import { GameBox } from "./game-box.tsx";
import { JoinForm } from "./join-form.tsx";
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
