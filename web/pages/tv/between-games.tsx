import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/room";
import type { GameView, RoomView } from "../../../src/protocol/server-messages.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { RoomCode } from "../../room/invite-card.tsx";
import { MemberList } from "../../room/member-list.tsx";
import { EndedEarly, WaitingForHost } from "../../room/notices.tsx";
import { codeHidden, toggleCodeHidden } from "../../session/invites.ts";
import type { Visit } from "../../session/visit.ts";
import { FinalCount } from "../../table/final-count.tsx";
import { Heading, Logo } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The TV before a deal. */
export function TvLobby({ visit }: { visit: Visit }) {
  const { room } = visit;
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
      <EndedEarly visit={visit} />
      <MemberList visit={visit} whole />
      <WaitingForHost visit={visit} />
    </TvFrame>
  );
}

const loadReview = () => import("../../room/room-review.tsx").then(({ TvReview }) => ({ default: TvReview }));

export function TvResult({ visit, ui, view }: { visit: Visit; ui: GameUi; view: GameView }) {
  const TvReview = useLoaded(loadReview);
  const review = GAME_ENTRIES[visit.room.game].review && TvReview && (
    <TvReview visit={visit} startedAt={view.startedAt} />
  );
  return (
    <TvFrame room={visit.room} headcount={visit.company.players.length} aside={review}>
      <FinalCount ui={ui} view={view} {...visit.company} />
    </TvFrame>
  );
}

interface TvFrameProps {
  room: RoomView;
  /** How many names `children` lists. A TV cannot scroll, so the type shrinks as they grow. */
  headcount: number;
  /** It takes the place of the logo, and the way in shrinks to make room for it. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The TV between games, with the way in beside whatever else it shows. */
export function TvFrame({ room, headcount, aside, children }: TvFrameProps) {
  return (
    <main class="page">
      <div
        class={`tv-frame${headcount > 4 ? " many" : ""}${headcount > 12 ? " crowd" : ""}${headcount > 33 ? " hall" : ""}`}
      >
        <div class="tv-main stack">{children}</div>
        <div class={aside ? "tv-aside stack" : "tv-invite stack"}>
          {aside || <Logo />}
          <div class={aside ? "tv-corner panel" : "panel"}>
            <RoomCode room={room} />
          </div>
          <HideCodeButton always={room.phase === "lobby"} />
        </div>
      </div>
    </main>
  );
}

const SHOWN_FOR = 6000;

/** The TV's one control. Outside the lobby it shows only for a moment, after an arrow key or a click. */
export function HideCodeButton({ always = false }: { always?: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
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
    // A remote has no Tab key.
    if (call?.type === "keydown") button.current?.focus();
    const timer = setTimeout(() => setCall(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [call]);

  if (!always && !call) return null;
  return (
    <button type="button" class="text-button" onClick={toggleCodeHidden} ref={button}>
      {codeHidden.value ? words.showCode : words.hideCode}
    </button>
  );
}
