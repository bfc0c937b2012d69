import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Heading } from "../../components/heading.tsx";
import { deviceStore } from "../../device/storage.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Scene } from "../room/scene.ts";

/** The host's choices and Deal. Choices for playing alone are remembered apart from those for company. */
export function DealForm({ scene, ui, alone }: { scene: Scene; ui: GameUi; alone: boolean }) {
  const { connection, room, members } = scene;
  const { title, cover } = GAME_ENTRIES[room.game];
  const key = `options:${room.game}${alone ? ":alone" : ""}`;
  const [options, setOptions] = useState(() => {
    const lastDeal = alone ? null : room.options;
    return ui.startingOptions(lastDeal ?? deviceStore.read(key), alone);
  });

  const deal = () => {
    deviceStore.write(key, options);
    connection.send({ type: "deal", options });
  };
  return (
    <>
      <section class="panel stack">
        <div class="game-summary">
          <img class="cover" src={cover} alt="" width="400" height="300" />
          <Heading>{title}</Heading>
        </div>
        <ui.Options options={options} onChange={setOptions} players={members.filter(({ out }) => !out)} />
      </section>
      <div class="next-step">
        <Button look="button primary" onClick={deal}>
          Deal
        </Button>
      </div>
      <ChangeGame scene={scene} />
    </>
  );
}

export function ChangeGame({ scene }: { scene: Scene }) {
  return <Button onClick={() => scene.connection.send({ type: "to-lobby" })}>Change game or bots</Button>;
}
