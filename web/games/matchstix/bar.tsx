import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import * as words from "#words/matchstix";
import { placesFor } from "../../../src/games/matchstix/moves.ts";
import type { Stick } from "../../../src/games/matchstix/sticks.ts";
import { Button } from "../../ui/buttons.tsx";
import { moveParts, stickParts } from "./figure-words.ts";
import type { Hint, Hinting } from "./hints.ts";
import type { StickControls } from "./use-grip.ts";
import styles from "./bar.module.css";

interface BarProps {
  sticks: Stick[];
  seated: boolean;
  controls: StickControls;
  /** What just happened. */
  news: string;
  /** `null` where there are no hints. */
  hinting: Hinting | null;
  /** `null` unless a hand is on show on a shared device. Covering it `isDue` once the turn has passed. */
  covering: { isDue: boolean; cover(): void } | null;
  /** Buttons for the cards. */
  children: ComponentChildren;
}

/** The line under the figure: what happened or what to do, with the buttons that go with it. */
export function Bar({ sticks, seated, controls, news, hinting, covering, children }: BarProps) {
  const { grip } = controls;
  const hint = hinting?.hint;
  const inHand = grip.kind === "lifted" || grip.kind === "dragged";
  const stuck = inHand && placesFor(sticks, grip.from).length === 0;
  const canAsk = hinting?.canAsk && grip.kind !== "sent";

  function guidance(): string {
    if (stuck) return words.stickIsStuck;
    if (hint) return describeHint(hint);
    if (inHand) return words.choosePlace;
    return news || (controls.free ? words.moveOneStick : "");
  }

  function spokenGuidance(): string {
    if (stuck) return words.stickIsStuck;
    if (grip.kind === "laid") return words.stickIsLaid;
    return hint ? spellOutHint(hint, sticks) : "";
  }

  const line = guidance();
  // The last button keeps its place while a stick is laid, so that it never comes up under a tap on "Play it".
  const last = clsx("button small", styles.action, grip.kind === "laid" && styles.unseen);
  return (
    <div class={styles.root}>
      {grip.kind === "laid" ? (
        <Confirm onPutBack={controls.putBack} onPlay={() => controls.play(grip)} />
      ) : (
        <>
          <p key={line} class={styles.news}>
            {line}
          </p>
          {children}
        </>
      )}
      {hinting && (
        <button type="button" class={last} aria-disabled={!canAsk} onClick={() => canAsk && hinting.askForMore()}>
          {hint && !hint.to ? words.where : words.hint}
        </button>
      )}
      {covering && (
        <Button look={clsx(last, covering.isDue && "primary")} onClick={covering.cover}>
          {words.cover}
        </Button>
      )}
      {seated && (
        <p class="visually-hidden" role="status">
          {spokenGuidance()}
        </p>
      )}
    </div>
  );
}

/** The two buttons for a stick that a finger has laid. */
export function Confirm({ onPutBack, onPlay }: { onPutBack(): void; onPlay(): void }) {
  return (
    <div class={styles.confirm}>
      <Button look={clsx("button small", styles.action)} onClick={onPutBack}>
        {words.putBack}
      </Button>
      <Button look={clsx("button small primary", styles.action)} onClick={onPlay}>
        {words.playIt}
      </Button>
    </div>
  );
}

export function describeHint({ to, matches }: Hint): string {
  if (matches) return to ? words.hintPlace : words.hintStick;
  return to ? words.hintPlaceNoMatch : words.hintStickNoMatch;
}

export function spellOutHint({ from, to }: Hint, sticks: Stick[]): string {
  return to
    ? words.hintPlaceSpelledOut(moveParts({ from, to }, sticks))
    : words.hintStickSpelledOut(stickParts(from, sticks));
}
