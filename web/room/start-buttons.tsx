import { useState } from "preact/hooks";
import type { GameId } from "../../src/games/list.ts";
import type { NewRoom } from "../../src/protocol/client-messages.ts";
import { newToken, setTabIdentity } from "../device/identity.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import { type Failure, request } from "../session/api.ts";
import { Button } from "../ui/buttons.tsx";
import { navigate } from "../ui/navigation.ts";
import { useWait } from "../ui/use-wait.ts";

interface StartButtonsProps {
  game: GameId;
  labels: { host: string; hosting: string; playAlone: string };
  alonePath?: string;
  /** Called once the table is certain, with its code if it is on the server. */
  onLeave?(code?: string): void;
}

/** The two ways to a table: a new room on the server, or one on this device. */
export function StartButtons({ game, labels, alonePath = `/play/${game}`, onLeave }: StartButtonsProps) {
  const { host, opening, problem } = useHosting();

  function playAlone(): void {
    onLeave?.();
    navigate(alonePath);
  }

  return (
    <>
      <div class="row">
        <button type="button" class="button primary" aria-busy={!!opening} onClick={() => host(game, onLeave)}>
          {opening ? labels.hosting : labels.host}
        </button>
        {GAME_ENTRIES[game].playsAlone && <Button onClick={playAlone}>{labels.playAlone}</Button>}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

interface Hosting {
  /** Makes a room, and goes there. `onMade` is called first, with its code. */
  host(game: GameId, onMade?: (code: string) => void): void;
  /** The game whose room is being made. */
  opening: GameId | null;
  problem: string;
}

export function useHosting(): Hosting {
  const [isWaiting, wait] = useWait();
  const [asked, setAsked] = useState<GameId | null>(null);
  const [problem, setProblem] = useState("");

  const host: Hosting["host"] = (game, onMade) => {
    const token = newToken();
    wait(
      () => {
        setAsked(game);
        setProblem("");
        return createRoom({ token, game });
      },
      (answer) => {
        if ("error" in answer) return setProblem(answer.error.message);
        const { code } = answer;
        onMade?.(code);
        navigate(`/join/${code}`);
        setTabIdentity(code, { code, token, name: "" });
      },
    );
  };
  return { host, opening: isWaiting ? asked : null, problem };
}

function createRoom(room: NewRoom): Promise<{ code: string } | Failure> {
  const headers = { "Content-Type": "application/json" };
  return request("/api/rooms", { method: "POST", headers, body: JSON.stringify(room) });
}
