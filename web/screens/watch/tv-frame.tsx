import type { ComponentChildren } from "preact";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { Logo } from "../../components/logo.tsx";
import { RoomCode } from "../lobby/room-code.tsx";
import { HideCodeButton } from "./hide-code-button.tsx";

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
      <div class={`tv-frame${headcount > 4 ? " many" : ""}${headcount > 12 ? " crowd" : ""}`}>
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
