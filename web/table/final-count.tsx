import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/table";
import { number } from "../../src/words/grammar.ts";
import { keepOffline } from "../device/offline.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Frame } from "../session/frames.ts";
import { Confetti } from "../ui/confetti.tsx";
import { useIsBigScreen, useTimer } from "../ui/hooks.ts";
import { Heading } from "../ui/page.tsx";
import { Avatar } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { type Outcome, onPodium } from "./outcome.ts";
import { PlaceList, type Placing } from "./place-list.tsx";
import styles from "./final-count.module.css";

const loadWidePlaces = () => import("./wide-places.tsx");

/** The places of a game that is over, with a moment of celebration if anyone has won. */
export function FinalCount({ outcome, children }: { outcome: Outcome; children?: ComponentChildren }) {
  const { heading, rating, placings } = outcome;
  useEffect(() => placings[0] && playSound("win"), []);
  useEffect(keepOffline, []);
  const Wide = useLoaded(useIsBigScreen("roomy") && placings[1] && loadWidePlaces);
  return (
    <section class={clsx("panel stack", styles.root)}>
      {placings[0] && <Confetti />}
      <div class={styles.winLabel}>
        <p class="eyebrow">{words.finalCount}</p>
        <Heading look={styles.winners}>{heading}</Heading>
        {Wide ? <Wide.Leaders placings={placings} /> : <SmallPodium placings={placings} />}
        {rating && <p class={styles.rating}>{rating}</p>}
      </div>
      {Wide ? (
        <Wide.Others placings={placings} />
      ) : (
        placings[0] && <PlaceList variant="result" label={words.places} placings={placings} />
      )}
      {children}
    </section>
  );
}

/** Only marks and places, since the names are in the list below. */
function SmallPodium({ placings }: { placings: Placing[] }) {
  if (placings.length === 1) return <div class={styles.cup} />;
  return (
    <div class={styles.steps} aria-hidden="true">
      {onPodium(placings).map(({ player, place }) => (
        <div key={player.id} class={styles.step} data-step={place}>
          <Avatar player={player} look={styles.mark} />
          <b>{number(place)}</b>
        </div>
      ))}
    </div>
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
