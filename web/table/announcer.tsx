import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameTypes } from "../../src/games/game.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Frame } from "../session/frames.ts";
import type { Viewpoint } from "../ui/players.tsx";
import { describeTurn, turnKey } from "./turn.ts";

/** The log keeps enough lines that none is taken away while a screen reader is still getting to it. */
const LINES_KEPT = 8;

interface AnnouncerProps<T extends GameTypes> extends Viewpoint {
  ui: GameUi<T>;
  frame: Frame<T>;
  /** The room's clock. Only a room has one, and only there does a final count follow the game. */
  serverNow?: unknown;
}

/** The live region: everyone's moves, whose turn it is, and the result. */
export function Announcer<T extends GameTypes>({ ui, frame, serverNow, ...viewpoint }: AnnouncerProps<T>) {
  const said = useRef<{ turn: string; frame: unknown } | null>(null);
  function say() {
    const turn = turnKey(frame.view, viewpoint);
    // The final count's heading says who won as it takes the focus, unless a dialog keeps that.
    const isLeftToHeading = serverNow && frame.view.result && document.activeElement?.matches("body,main *");
    const isNew = turn !== said.current?.turn && !isLeftToHeading;
    const moves = frame.before && frame !== said.current?.frame ? ui.announce(frame, viewpoint) : [];
    said.current = { turn, frame };
    return [...moves, isNew && describeTurn(frame.view, viewpoint, ui)];
  }
  return <Log cue={useMemo(() => ({}), [frame, viewpoint.toCover?.id])} say={say} />;
}

/** Reads out what `say` gives, each time that `cue` changes. */
export function Log({ cue, say }: { cue: unknown; say(): ComponentChildren[] }) {
  const [lines, setLines] = useState<{ id: number; text: ComponentChildren }[]>([]);
  const count = useRef(0);
  useLayoutEffect(() => {
    // The sentences make one line, since lines that arrive together reach a screen reader in any order.
    const text = say().flatMap((sentence) => (sentence ? [" ", sentence] : []));
    const line = { id: count.current++, text: text.slice(1) };
    if (text.length) setLines((earlier) => [...earlier, line].slice(-LINES_KEPT));
  }, [cue]);

  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={words.whatHappened}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
