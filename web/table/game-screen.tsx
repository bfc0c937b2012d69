import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameTypes, MemberId } from "../../src/games/game.ts";
import { number } from "../../src/words/grammar.ts";
import { succeeds } from "../device/succeeds.ts";
import type { BoardProps, GameUi } from "../games/game-ui.ts";
import { IconButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useTicking } from "../ui/hooks.ts";
import { playsHere } from "../ui/players.tsx";
import { runningGame } from "../ui/running-game.ts";
import { MuteButton, playSound } from "../ui/sound.tsx";
import { Announcer } from "./announcer.tsx";
import { Banner } from "./banner.tsx";
import { Scores } from "./scores.tsx";
import "./game-screen.css";

export interface GameScreenProps<T extends GameTypes> extends Omit<BoardProps<T>, "tv"> {
  ui: GameUi<T>;
  /** What the × does. */
  onClose(): void;
  /** Seen from a sofa, with no buttons. */
  tv?: boolean;
  /** The clock that the view's deadline is on. Without it there is no countdown. */
  serverNow?: () => number;
  /** Words for the banner, in place of whose turn it is. */
  banner?: ComponentChildren;
  /** More buttons for the corner. */
  tools?: ComponentChildren;
  /** Shown under the board, or under the scores on a wide screen. */
  children?: ComponentChildren;
}

/** Everything around a board. It draws the frame that it is given, wherever that comes from. */
export function GameScreen<T extends GameTypes>(props: GameScreenProps<T>) {
  const { ui, frame, players, serverNow, tv = false } = props;
  const { view } = frame;
  const yourTurn = playsHere(props, view.active);
  const awaited = yourTurn && players.length > 1;
  useTurnCue(awaited && view.active);
  useLayoutEffect(() => {
    if (!serverNow || view.result) return;
    runningGame.value = { yourTurn: awaited };
    return () => {
      runningGame.value = null;
    };
  }, [awaited, !view.result]);

  return (
    <main
      class={`game-screen${yourTurn ? " your-turn" : ""}${tv ? " on-sofa" : ""}${tv && ui.OnTv ? " wide-scores" : ""}`}
    >
      <Banner {...props} view={view}>
        {props.banner}
      </Banner>
      <div class={view.pausedBy ? "game-board paused" : "game-board"}>
        <ui.Board {...props} tv={tv} />
        {serverNow && view.deadline !== null && view.status === "playing" && (
          <Countdown deadline={view.deadline} serverNow={serverNow} audible={yourTurn || tv} />
        )}
      </div>
      <Scores {...props} view={view} />
      <div class="game-notes">{props.children}</div>
      {!tv && <Corner {...props} />}
      <Announcer {...props} />
    </main>
  );
}

export function Corner<T extends GameTypes>({ ui, frame, tools, onClose }: GameScreenProps<T>) {
  const [showsHelp, setShowsHelp] = useState(false);
  return (
    <>
      <div class="game-corner">
        {tools}
        <MuteButton />
        <IconButton icon="help" label={words.howToPlay} onClick={() => setShowsHelp(true)} />
        <IconButton icon="close" label={words.leave} onClick={onClose} />
      </div>
      {showsHelp && (
        <Dialog title={words.howToPlay} onClose={() => setShowsHelp(false)}>
          <ui.Instructions view={frame.view} />
        </Dialog>
      )}
    </>
  );
}

const SHOWN_FROM = 5;

interface CountdownProps {
  deadline: number;
  serverNow(): number;
  audible: boolean;
}

/** The last seconds of a clock, over the board. Taps go through it. */
export function Countdown({ deadline, serverNow, audible }: CountdownProps) {
  const seconds = useTicking(() => {
    const left = Math.ceil((deadline - serverNow()) / 1000);
    return left > 0 && left <= SHOWN_FROM ? left : 0;
  });
  useEffect(() => {
    if (seconds && audible) playSound("tick");
  }, [seconds]);

  return seconds ? (
    <div key={seconds} class="countdown" role="timer" aria-label={words.secondsLeft({ seconds })}>
      {number(seconds)}
    </div>
  ) : null;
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
