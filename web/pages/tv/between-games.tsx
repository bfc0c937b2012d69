import { useLayoutEffect, useState } from "preact/hooks";
import reactionWords from "#words/reactions";
import * as words from "#words/room";
import { GAME_ENTRIES } from "../../games/list.ts";
import { Standings } from "../../room/evening.tsx";
import { RoomCode } from "../../room/invite-card.tsx";
import { MemberList } from "../../room/member-list.tsx";
import { EndedEarly, WaitingForHost } from "../../room/notices.tsx";
import { reactionsMuted, toggleReactionsMuted } from "../../room/reactions.tsx";
import { codeHidden, toggleCodeHidden } from "../../session/invites.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { LanguagePicker } from "../../ui/language-picker.tsx";
import { Heading, Logo, stepByRemote } from "../../ui/page.tsx";

/** The TV before a deal. Once there are standings they take the logo's place, and the way in shrinks for them. */
export function TvLobby({ visit }: { visit: Visit }) {
  const { room } = visit;
  const { title, blurb, cover } = GAME_ENTRIES[room.game];
  const hasStandings = room.evening.standings.length > 0;
  // A TV cannot scroll, so the type shrinks as the names grow.
  const { length } = room.members;
  const crowding = `${length > 4 ? " many" : ""}${length > 12 ? " crowd" : ""}${length > 33 ? " hall" : ""}`;
  return (
    <main class="page">
      <div class={`tv-frame${crowding}`}>
        <div class="tv-main stack">
          <div class="game-summary">
            <img class="cover" src={cover} alt="" width="400" height="300" />
            <div>
              <Heading>{title}</Heading>
              <p>{room.deck ? words.deckChosen(room.deck) : blurb}</p>
            </div>
          </div>
          <EndedEarly visit={visit} />
          <MemberList visit={visit} whole />
          <WaitingForHost visit={visit} />
        </div>
        <div class={hasStandings ? "tv-aside stack" : "tv-invite stack"}>
          {hasStandings ? <Standings visit={visit} /> : <Logo />}
          <div class={hasStandings ? "tv-corner panel" : "panel"}>
            <RoomCode room={room} />
          </div>
          <TvControls always={room.phase === "lobby"} />
        </div>
      </div>
    </main>
  );
}

const SHOWN_FOR = 6000;

/** The TV's controls. Outside the lobby they show only for a moment, after an arrow key or a click. */
export function TvControls({ always = false }: { always?: boolean }) {
  const [call, setCall] = useState<Event | null>(null);

  useLayoutEffect(() => {
    // Not on OK, so that pressing it once too often on the code pad does no harm.
    const onKey = (event: KeyboardEvent) => /^(Arrow|Tab)/.test(event.key) && setCall(event);
    addEventListener("keydown", onKey);
    addEventListener("click", setCall);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("click", setCall);
    };
  }, []);

  useLayoutEffect(() => {
    if (call instanceof KeyboardEvent && !isDialogOpen()) stepByRemote(call, ".tv-controls button");
    const timer = setInterval(() => isDialogOpen() || setCall(null), SHOWN_FOR);
    return () => clearInterval(timer);
  }, [call]);

  if (!always && !call) return null;
  return (
    <div class="tv-controls">
      <Button look="text-button" onClick={toggleCodeHidden}>
        {codeHidden.value ? words.showCode : words.hideCode}
      </Button>
      <LanguagePicker />
      {call && (
        <Button look="text-button" onClick={toggleReactionsMuted}>
          {reactionsMuted.value ? reactionWords.unmute : reactionWords.mute}
        </Button>
      )}
    </div>
  );
}
