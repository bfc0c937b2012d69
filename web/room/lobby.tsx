import { clsx } from "clsx";
import * as words from "#words/room";
import { GAME_ENTRIES } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Standings } from "./evening.tsx";
import { Extras } from "./extras.tsx";
import { GameSummary } from "./game-summary.tsx";
import { InviteCard } from "./invite-card.tsx";
import { MemberList } from "./member-list.tsx";
import { NextStep, WaitingForHost } from "./next-step.tsx";
import { useHostParts } from "./parts.ts";
import styles from "./lobby.module.css";

export function LobbyScreen({ visit }: { visit: Visit }) {
  const { session, room, hosting } = visit;
  const { takesDecks } = GAME_ENTRIES[room.game];
  const Host = useHostParts(visit);

  return (
    <div class={clsx("stack", styles.root, visit.place === "device" && styles.onDevice)}>
      {visit.place === "server" && (
        <section class={clsx("panel stack", styles.invite)} aria-label={words.inviteFriends}>
          <InviteCard room={room} inLobby />
        </section>
      )}
      <section class={clsx("panel stack", styles.players)}>
        {Host && <Host.GameChoice visit={visit} />}
        {!hosting && <GameSummary game={room.game} />}
        {takesDecks && room.deck && <p class={styles.deck}>{words.deckChosen(room.deck)}</p>}
        {!hosting && <WaitingForHost visit={visit} compact />}
        <h2 class={clsx("eyebrow", styles.count)}>{words.playerCount({ count: visit.members.length })}</h2>
        <MemberList visit={visit} />
        <Extras visit={visit}>{Host && <Host.AddBot visit={visit} />}</Extras>
      </section>
      <Standings visit={visit} look={clsx(styles.standings, hosting && styles.last)} />
      {Host && (
        <NextStep>
          <Button look="button primary" onClick={() => session.send({ type: "start" })}>
            {words.start}
          </Button>
        </NextStep>
      )}
    </div>
  );
}
