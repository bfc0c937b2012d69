import type { Stick } from "../../../src/games/matchstix/sticks.ts";
import { Button } from "../../ui/buttons.tsx";
import { namePlace } from "./figure-words.ts";
import type { Handling } from "./use-grip.ts";
import type { Hint } from "./use-hint.ts";

interface BarProps {
  sticks: Stick[];
  seated: boolean;
  handling: Handling;
  /** What just happened. */
  news: string;
  hint: Hint | null;
  /** Missing where there are no hints. */
  onHint: (() => void) | undefined;
}

/** The line under the figure: what happened or what to do, with the buttons that go with it. */
export function Bar({ sticks, seated, handling, news, hint, onHint }: BarProps) {
  const { grip } = handling;
  const words = hint ? describeHint(hint) : guidance(handling, news);
  return (
    <div class="stix-bar">
      {grip.kind === "laid" ? (
        <div class="stix-confirm">
          <Button look="button small" onClick={handling.putBack}>
            Put back
          </Button>
          <Button look="button small primary" onClick={() => handling.play(grip)}>
            Play it
          </Button>
        </div>
      ) : (
        <>
          <p key={words} class="stix-news">
            {words}
          </p>
          {onHint && (
            <button type="button" class="button small" aria-disabled={!handling.free} onClick={onHint}>
              {hint && !hint.to ? "Where?" : "Hint"}
            </button>
          )}
        </>
      )}
      {seated && (
        <p class="visually-hidden" role="status">
          {grip.kind === "laid" ? "The stick is laid. Play it, or put it back." : hint && spellOutHint(hint, sticks)}
        </p>
      )}
    </div>
  );
}

function guidance({ grip, free }: Handling, news: string): string {
  if (grip.kind === "lifted" || grip.kind === "dragged") return "Now choose a place.";
  return news || (free ? "Move one stick to match a card." : "");
}

function describeHint({ to, matches }: Hint): string {
  if (matches) return to ? "Move it to the ringed place." : "The ringed stick can make a match.";
  return to ? "Move it there to work towards a match." : "No match from here. Try the ringed stick.";
}

function spellOutHint({ from, to }: Hint, sticks: Stick[]): string {
  return `Hint: move stick ${namePlace(from, sticks)}${to ? `, to place ${namePlace(to, sticks)}` : ""}`;
}
