import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { StickMove } from "../../../src/games/matchstix/moves.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import type { BoardProps } from "../game-ui.ts";
import { Bar } from "./bar.tsx";
import { Figure } from "./figure.tsx";
import { countsOnShow, Hands } from "./hands.tsx";
import { lastMoveIn } from "./last-move.ts";
import { layOutHands } from "./layout.ts";
import { ListButton, MoveList } from "./move-list.tsx";
import { useGrip } from "./use-grip.ts";
import { useHint } from "./use-hint.ts";
import { useLatest } from "./use-latest.ts";
import { useSounds } from "./use-sounds.ts";
import { tell } from "./words.ts";
import "./play-area.css";

interface PlayAreaProps extends BoardProps<Matchstix> {
  /** How many cards a hand starts with. The fewer, the larger they are drawn. */
  dealt: number;
  /** What lies in the corners of the table. */
  children?: ComponentChildren;
}

/** The figure, the hands and the means to move: all that a game and a lesson have in common. */
export function PlayArea({ frame, you, players, canMove, onMove, tv, dealt, children }: PlayAreaProps) {
  const { view } = frame;
  const { sticks, turn } = view;
  const seated = you !== null && !tv;
  const { ref, ...box } = useBoxSize<HTMLDivElement>();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const layout = layOutHands(box, countsOnShow(view, you, dealt), rem);

  const [hint, askForHint] = useHint(view, you);
  const handling = useGrip(sticks, turn, canMove, (move) => onMove(hint ? { ...move, hinted: true } : move));
  const [listedTurn, setListedTurn] = useState<number | null>(null);
  const news = useLatest(frame, ["moved", "drew"]);
  const lastMove = useLatest(frame, ["moved"]);
  useSounds(frame, you);

  function chooseFromList(move: StickMove, sure: boolean): void {
    setListedTurn(null);
    (sure ? handling.play : handling.lay)(move);
  }

  return (
    <div class={`stix-play-area hands-${layout.side}`} ref={ref}>
      <Figure
        sticks={sticks}
        round={view.round}
        turn={turn}
        {...lastMoveIn(String(lastMove?.view.sticks) === String(sticks) ? lastMove : null)}
        seated={seated}
        handling={handling}
        hint={hint}
      >
        {children}
        {seated && <ListButton onClick={() => setListedTurn(turn)} />}
      </Figure>
      <Bar
        sticks={sticks}
        handling={handling}
        seated={seated}
        news={news ? tell(news, { you, players }) : ""}
        hint={hint}
        onHint={seated && view.version === "solitary" ? () => handling.free && askForHint() : undefined}
      />
      {box.width > 0 && <Hands view={view} active={view.active} layout={layout} you={you} players={players} />}
      {listedTurn === turn && (
        <MoveList
          sticks={sticks}
          hand={view.hands.find(({ member }) => member === you)?.cards ?? []}
          canMove={handling.free}
          onChoose={chooseFromList}
          onClose={() => setListedTurn(null)}
        />
      )}
    </div>
  );
}
