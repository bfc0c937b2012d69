import { Button } from "../../components/button.tsx";
import { Heading } from "../../components/heading.tsx";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Scene } from "../room/scene.ts";
import { WaitingForHost } from "../room/waiting-for-host.tsx";
import { AddBot, BotTools, GameChoice } from "./host-choices.tsx";
import { InviteCard } from "./invite-card.tsx";
import { MemberList } from "./member-list.tsx";
import "./lobby.css";

export function LobbyScreen({ scene }: { scene: Scene }) {
  const { connection, room, hosting } = scene;
  const { title, blurb, cover } = GAME_ENTRIES[room.game];
  return (
    <div class="lobby stack">
      <section class="lobby-invite panel stack" aria-label="Invite friends">
        <InviteCard room={room} />
      </section>
      <section class="lobby-players panel stack">
        <div class="game-summary">
          <img class="cover" src={cover} alt="" width="400" height="300" />
          <div>
            <Heading>{title}</Heading>
            <p class="quiet">{blurb}</p>
          </div>
        </div>
        {hosting && <GameChoice scene={scene} />}
        <h2 class="eyebrow">Players · {room.members.length}</h2>
        <MemberList
          scene={scene}
          tools={(member) => hosting && member.bot && <BotTools scene={scene} bot={member} />}
        />
        {hosting && <AddBot scene={scene} />}
      </section>
      {hosting ? (
        <div class="next-step">
          <Button look="button primary" onClick={() => connection.send({ type: "start" })}>
            Start
          </Button>
        </div>
      ) : (
        <WaitingForHost scene={scene}>will start when everyone is here.</WaitingForHost>
      )}
    </div>
  );
}
