import { Heading } from "../../components/heading.tsx";
import { GAME_ENTRIES } from "../../games/list.ts";
import { MemberList } from "../lobby/member-list.tsx";
import type { Scene } from "../room/scene.ts";
import { WaitingForHost } from "../room/waiting-for-host.tsx";
import { EndedEarly } from "../table/ended-early.tsx";
import { TvFrame } from "./tv-frame.tsx";

/** The TV before a deal. */
export function TvLobby({ scene }: { scene: Scene }) {
  const { room } = scene;
  const { title, blurb, cover } = GAME_ENTRIES[room.game];
  return (
    <TvFrame room={room} headcount={room.members.length}>
      <div class="game-summary">
        <img class="cover" src={cover} alt="" width="400" height="300" />
        <div>
          <Heading>{title}</Heading>
          <p>{blurb}</p>
        </div>
      </div>
      <EndedEarly scene={scene} />
      <MemberList scene={scene} />
      <WaitingForHost scene={scene}>
        {room.phase === "lobby" ? "will start when everyone is here." : "is choosing how to play."}
      </WaitingForHost>
    </TvFrame>
  );
}
