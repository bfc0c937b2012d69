import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/table";
import { keepOffline } from "../device/offline.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Frame } from "../session/frames.ts";
import { Confetti } from "../ui/confetti.tsx";
import { useTimer } from "../ui/hooks.ts";
import { Heading } from "../ui/page.tsx";
import { Avatar } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import type { Outcome } from "./outcome.ts";
import { PlaceList } from "./place-list.tsx";
import styles from "./final-count.module.css";

/** The places of a game that is over, with a moment of celebration if anyone has won. */
export function FinalCount({ outcome, children }: { outcome: Outcome; children?: ComponentChildren }) {
  const { heading, rating, placings } = outcome;
  useEffect(() => placings[0] && playSound("win"), []);
  useEffect(keepOffline, []);
  const winners = placings.filter(({ place }) => place === 1).slice(0, 3);
  return (
    <section class={clsx("panel stack", styles.root)}>
      {placings[0] && <Confetti />}
      <div class={styles.winLabel}>
        <p class="eyebrow">{words.finalCount}</p>
        <div class={styles.rosette}>
          {placings.length === 1 ? (
            <span class={styles.cup} />
          ) : (
            winners.map(({ player }) => <Avatar key={player.id} player={player} look={styles.mark} />)
          )}
        </div>
        <Heading look={styles.winners}>{heading}</Heading>
        {rating && <p class={styles.rating}>{rating}</p>}
      </div>
      {placings[0] && <PlaceList variant="result" label={words.places} placings={placings} />}
      {children}
    </section>
  );
}

const LAST_LOOK = 2200;

/** Whether the game has only just ended on this screen, so that its last move is still being shown. */
export function useLastLook(frame: Frame | null, ui?: Pick<GameUi, "lastLook">): boolean {
  const running = frame !== null && !frame.view.result;
  const [wasRunning, setWasRunning] = useState(running);
  if (running && !wasRunning) setWasRunning(true);
  useTimer(!running && ((frame && ui?.lastLook?.(frame.view)) ?? LAST_LOOK), () => setWasRunning(false), [running]);
  return wasRunning && !running;
}
