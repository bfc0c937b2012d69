import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameTypes, MemberId } from "../../src/games/game.ts";
import { succeeds } from "../device/succeeds.ts";
import type { BoardProps, GameUi } from "../games/game-ui.ts";
import { findPlayer, playsHere } from "../ui/players.tsx";
import { runningGame } from "../ui/running-game.ts";
import { playSound } from "../ui/sound.tsx";
import { Announcer } from "./announcer.tsx";
import { TurnBanner } from "./banner.tsx";
import { Countdown } from "./countdown.tsx";
import { BoardArea, Corner, GameLayout, Notes } from "./game-layout.tsx";
import { Scores } from "./scores.tsx";

export interface GameScreenProps<T extends GameTypes> extends Omit<BoardProps<T>, "tv"> {
  ui: GameUi<T>;
  /** What the × does. */
  onClose(): void;
  /** The screen is seen from a sofa, and has no buttons. */
  tv?: boolean;
  /** The clock that the view's deadline is on. Without it there is no countdown. */
  serverNow?: () => number;
  /** Words for the banner, in place of whose turn it is. */
  banner?: ComponentChildren;
  /** More buttons for the corner. */
  tools?: ComponentChildren;
  look?: string;
  /** Notes, which go under the board, or under the scores on a wide screen. */
  children?: ComponentChildren;
}

/** Everything around a board. It draws the frame that it is given, wherever that comes from. */
export function GameScreen<T extends GameTypes>(props: GameScreenProps<T>) {
  const { ui, frame, players, serverNow, tv = false } = props;
  const { view } = frame;
  const yourTurn = playsHere(props, view.active);
  const awaited = yourTurn && players.length > 1;
  const [looker, setLooker] = useState<MemberId | null>(null);
  const toCover = yourTurn && looker !== view.active ? findPlayer(players, looker) : undefined;
  useTurnCue(awaited && (toCover?.id ?? view.active));
  useLayoutEffect(() => {
    if (!serverNow || view.result) return;
    runningGame.value = { yourTurn: awaited };
    return () => {
      runningGame.value = null;
    };
  }, [awaited, !view.result]);

  const interval = ui.describeInterval?.(view);
  const wideScores = tv && ui.OnTv !== undefined;
  return (
    <GameLayout edge={yourTurn && !interval && "yourTurn"} tv={tv} wideScores={wideScores} look={props.look}>
      <TurnBanner {...props} view={view} toCover={toCover} interval={interval} compact={wideScores}>
        {props.banner}
      </TurnBanner>
      <BoardArea paused={Boolean(view.pausedBy)}>
        <ui.Board {...props} tv={tv} onLook={setLooker} />
        {serverNow && view.deadline !== null && view.status === "playing" && (
          <Countdown deadline={view.deadline} serverNow={serverNow} audible={yourTurn || tv} />
        )}
      </BoardArea>
      <Scores {...props} view={view} />
      <Notes>{props.children}</Notes>
      {!tv && <Corner {...props} view={view} />}
      <Announcer {...props} toCover={toCover} />
    </GameLayout>
  );
}

/** A chime, a buzz and the tab's title, for a player who is looking at the TV or at another tab. */
function useTurnCue(awaited: MemberId | null | false): void {
  useEffect(() => {
    if (!awaited) return;
    const { title } = document;
    const cue = words.turnInTitle({ title });
    document.title = cue;
    playSound("turn");
    // Before the first tap a browser refuses to buzz, and complains.
    if (navigator.userActivation?.hasBeenActive !== false) succeeds(() => navigator.vibrate?.([60, 40, 60]));
    return () => {
      if (document.title === cue) document.title = title;
    };
  }, [awaited]);
}
