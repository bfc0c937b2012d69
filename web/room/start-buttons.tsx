import { useState } from "preact/hooks";
import type { GameId } from "../../src/games/list.ts";
import { newToken, setTabIdentity } from "../device/identity.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import { createRoom } from "../session/api.ts";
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
  const [opening, wait] = useWait();
  const [problem, setProblem] = useState("");

  function leaveFor(table: string, code?: string): void {
    onLeave?.(code);
    navigate(table);
  }

  function host(): void {
    const token = newToken();
    setProblem("");
    wait(
      () => createRoom({ token, game }),
      (answer) => {
        if ("error" in answer) return setProblem(answer.error.message);
        const { code } = answer;
        leaveFor(`/join/${code}`, code);
        setTabIdentity(code, { code, token, name: "" });
      },
    );
  }

  return (
    <>
      <div class="row">
        <button type="button" class="button primary" aria-busy={opening} onClick={host}>
          {opening ? labels.hosting : labels.host}
        </button>
        {GAME_ENTRIES[game].playsAlone && <Button onClick={() => leaveFor(alonePath)}>{labels.playAlone}</Button>}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
