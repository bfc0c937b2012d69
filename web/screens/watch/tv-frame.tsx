import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { Logo } from "../../components/logo.tsx";
import { codeHidden, toggleCodeHidden } from "../lobby/invite-link.ts";
import { RoomCode } from "../lobby/room-code.tsx";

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
  const hide = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // A remote has no Tab key. The button does not start with the focus, so a second OK on the code pad does no harm.
    const onKey = (event: KeyboardEvent) => event.key.startsWith("Arrow") && hide.current?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <main class="page">
      <div class={`tv-frame${headcount > 4 ? " many" : ""}${headcount > 12 ? " crowd" : ""}`}>
        <div class="tv-main stack">{children}</div>
        <div class={aside ? "tv-aside stack" : "tv-invite stack"}>
          {aside || <Logo />}
          <div class={aside ? "tv-corner panel" : "panel"}>
            <RoomCode room={room} />
          </div>
          {room.phase === "lobby" && (
            <button type="button" class="text-button" onClick={toggleCodeHidden} ref={hide}>
              {codeHidden.value ? "Show code" : "Hide code"}
            </button>
          )}
        </div>
      </div>
    </main>
  );
}
