import { useRef } from "preact/hooks";
import type { GameId } from "../../../src/games/list.ts";
import { Button } from "../../components/button.tsx";
import { Link } from "../../components/link.tsx";
import { showToast } from "../../components/toast.tsx";
import { createRoom } from "../../connection/api.ts";
import { lastName, newToken, setTabIdentity } from "../../device/identity.ts";
import type { GameEntry } from "../../games/list.ts";
import { navigate } from "../../navigation.ts";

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
