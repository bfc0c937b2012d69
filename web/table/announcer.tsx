import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameTypes } from "../../src/games/game.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Frame } from "../session/frames.ts";
import type { Company } from "../ui/players.tsx";
import { describeTurn, turnKey } from "./turn.ts";

/** Enough that a line is not taken away while a screen reader is still getting to it. */
const LINES_KEPT = 8;

interface AnnouncerProps<T extends GameTypes> extends Company {
  ui: GameUi<T>;
  frame: Frame<T>;
}

/** The live region: everyone's moves, whose turn it is, and the result. */
export function Announcer<T extends GameTypes>({ ui, frame, ...company }: AnnouncerProps<T>) {
  const [lines, setLines] = useState<{ id: number; text: ComponentChildren }[]>([]);
  const said = useRef({ count: 0, turn: "" });

  useLayoutEffect(() => {
    const turn = turnKey(frame.view);
    const sentences = [
      ...(frame.before ? ui.announce(frame, company) : []),
      turn !== said.current.turn && describeTurn(frame.view, company, ui),
    ];
    said.current.turn = turn;
    const added = sentences.filter(Boolean).map((text) => ({ id: said.current.count++, text }));
    if (added.length) setLines((earlier) => [...earlier, ...added].slice(-LINES_KEPT));
  }, [frame]);

  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={words.whatHappened}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
