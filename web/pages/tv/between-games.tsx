import { clsx } from "clsx";
import * as tvWords from "#words/tv";
import { Cover } from "../../games/cover.tsx";
import { GAME_ENTRIES } from "../../games/list.ts";
import { Standings } from "../../room/evening.tsx";
import { RoomCode } from "../../room/invite-card.tsx";
import { WaitingForHost } from "../../room/next-step.tsx";
import { EndedEarly } from "../../room/notices.tsx";
import { nameCards } from "../../room/summary.tsx";
import type { Visit } from "../../session/visit.ts";
import { Heading, Logo, Page } from "../../ui/page.tsx";
import { CornerInvite } from "./corner-invite.tsx";
import { TvMembers } from "./tv-members.tsx";
import styles from "./between-games.module.css";

/** The standings name only so many, so that nobody is shown up for coming last. */
const LEADERS = 6;

/** The TV before a deal. Once there are standings they take the logo's place, and the way in shrinks for them. */
export function TvLobby({ visit }: { visit: Visit }) {
  const { room } = visit;

  const hasStandings = room.evening.standings.length > 0;
  // A TV cannot scroll, so the type shrinks as the names grow.
  const { length } = visit.members;
  const crowding = [length > 4 && styles.many, length > 12 && styles.crowd, length > 33 && styles.hall];
  return (
    <Page look={styles.page} sofa>
      <div class={clsx(styles.root, crowding)}>
        <div class={clsx("stack", styles.main)}>
          <div class={styles.game}>
            <Cover game={room.game} />
            <div>
              <Heading look={styles.title}>{GAME_ENTRIES[room.game].title}</Heading>
              <p>
                {room.deck
                  ? nameCards(room.deck, [room.deck.title, ...(room.deck.lessons ?? [])].join(" · "))
                  : GAME_ENTRIES[room.game].blurb}
              </p>
            </div>
          </div>
          <EndedEarly visit={visit} />
          <TvMembers visit={visit} />
          {visit.hosting ? (
            <p class={styles.count} role="status">
              {length > 0 ? tvWords.inSoFar({ count: length }) : tvWords.nobodyYet}
            </p>
          ) : (
            <WaitingForHost visit={visit} />
          )}
        </div>
        <div class={clsx("stack", styles.aside, !hasStandings && styles.onlyInvite)}>
          {hasStandings ? (
            <>
              <Standings visit={visit} most={LEADERS} look={styles.standings} tv />
              <CornerInvite room={room} />
            </>
          ) : (
            <>
              <Logo look={styles.logo} />
              <div class={clsx("panel", styles.invite)}>
                <RoomCode room={room} look={styles.roomCode} />
              </div>
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
