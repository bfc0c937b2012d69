import { Heading } from "../../components/heading.tsx";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { MemberList } from "../lobby/member-list.tsx";
import type { Scene } from "../room/scene.ts";
import { WaitingForHost } from "../room/waiting-for-host.tsx";
import { DealForm } from "./deal-form.tsx";
import { EndedEarly } from "./ended-early.tsx";

export function TableScreen({ scene, ui, alone }: { scene: Scene; ui: GameUi; alone: boolean }) {
  const { title, cover } = GAME_ENTRIES[scene.room.game];
  return (
    <>
      <EndedEarly scene={scene} />
      {scene.hosting ? (
        <DealForm scene={scene} ui={ui} alone={alone} />
      ) : (
        <>
          <section class="panel stack">
            <div class="game-summary">
              <img class="cover" src={cover} alt="" width="400" height="300" />
              <Heading>{title}</Heading>
            </div>
            <MemberList scene={scene} />
          </section>
          <WaitingForHost scene={scene}>is choosing how to play.</WaitingForHost>
        </>
      )}
    </>
  );
}
