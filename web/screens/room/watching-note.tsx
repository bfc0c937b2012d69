import { Button } from "../../components/button.tsx";
import type { Scene } from "./scene.ts";

/** For someone who sits out: the way back in. */
export function WatchingNote({ scene: { me, connection } }: { scene: Scene }) {
  if (!me?.out) return null;
  return (
    <p class="note">
      <span>You are just watching.</span>
      <Button look="button small" onClick={() => connection.send({ type: "sit-out", member: me.id, out: false })}>
        I'm back
      </Button>
    </p>
  );
}
