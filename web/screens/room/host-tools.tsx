import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import type { Player } from "../../games/game-ui.ts";
import type { Scene } from "./scene.ts";

/** What the host can do about another person. Removing cannot be undone, so it takes a second tap. */
export function HostTools({ scene, person }: { scene: Scene; person: Player }) {
  const { send } = scene.connection;
  const member = person.id;
  const [removing, setRemoving] = useState(false);
  return (
    <div class="host-tools">
      {!removing && person.present && (
        <Button look="button small" onClick={() => send({ type: "make-host", member })}>
          Make host
        </Button>
      )}
      {!removing && !person.out && (
        <Button look="button small" onClick={() => send({ type: "sit-out", member, out: true })}>
          Sit out
        </Button>
      )}
      {removing && (
        <Button look="button small danger" onClick={() => send({ type: "remove", member })}>
          Yes, remove
        </Button>
      )}
      <Button look="button small" onClick={() => setRemoving(!removing)}>
        {removing ? "Keep" : "Remove"}
      </Button>
    </div>
  );
}
