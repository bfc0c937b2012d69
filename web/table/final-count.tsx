import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { keepOffline } from "../device/offline.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Frame } from "../session/frames.ts";
import { Confetti } from "../ui/confetti.tsx";
import { useTimer } from "../ui/hooks.ts";
import { Heading } from "../ui/page.tsx";
import type { Viewpoint } from "../ui/players.tsx";
import { Avatar, findPlayer } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import { PlaceList, type Placing } from "./place-list.tsx";
import { describeWinners } from "./turn.ts";
import styles from "./final-count.module.css";

interface FinalCountProps extends Viewpoint {
  ui: GameUi;
  view: GameView;
  children?: ComponentChildren;
}

/** The places of a game that is over, with a moment of celebration. */
export function FinalCount({ ui, view, children, ...viewpoint }: FinalCountProps) {
  useEffect(() => playSound("win"), []);
  useEffect(keepOffline, []);
  const { result } = view;
  if (!result) return null;
  const placings = placingsOfGame(ui, view, viewpoint);
  return (
    <section class={clsx("panel stack", styles.root)}>
      <Confetti />
      <div class={styles.winLabel}>
        <p class="eyebrow">{words.finalCount}</p>
        <div class={styles.rosette}>
          {placings[1] ? (
            placings
              .slice(0, 3)
              .map(({ place, player }) => place === 1 && <Avatar key={player.id} player={player} look={styles.mark} />)
          ) : (
            <span class={styles.cup} />
          )}
        </div>
        <Heading look={styles.winners}>{describeWinners(result, viewpoint)}</Heading>
        {result.rating && <p class={styles.rating}>{ui.describeRating?.(result.rating)}</p>}
      </div>
      <PlaceList variant="result" label={words.places} placings={placings} />
      {children}
    </section>
  );
}

export function placingsOfGame(ui: GameUi, view: GameView, { you, players }: Viewpoint): Placing[] {
  return (view.result?.places ?? []).flatMap(({ member, place, score }) => {
    const player = findPlayer(players, member);
    const figure = ui.describeScore(score, view, member);
    return player ? { place, player, yours: member === you, note: ui.describeRounds?.(view, member), figure } : [];
  });
}

const LAST_LOOK = 2200;

/** Whether the game has only just ended on this screen, so that its last move is still being shown. */
export function useLastLook(frame: Frame | null, ui?: GameUi): boolean {
  const running = frame !== null && !frame.view.result;
  const [wasRunning, setWasRunning] = useState(running);
  if (running && !wasRunning) setWasRunning(true);
  useTimer(!running && ((frame && ui?.lastLook?.(frame.view)) ?? LAST_LOOK), () => setWasRunning(false), [running]);
  return wasRunning && !running;
}
