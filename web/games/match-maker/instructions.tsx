import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Card } from "./card.tsx";
import "./instructions.css";

export function Instructions({ view }: { view: GameView<MatchMaker> | null }) {
  const alone = view?.scores.length === 1;
  return (
    <div class="memory-instructions">
      <Example pictures={[undefined, undefined]} />
      <p>
        <b>Flip two cards.</b> Every card has one twin somewhere on the board.
      </p>
      <Example pictures={["red star", "red star"]} />
      <p>
        <b>A match</b> is yours to keep, and you go again.
      </p>
      <Example pictures={["yellow duck", "blue boat"]} />
      <p>
        <b>A miss</b> turns back{alone ? "" : ", and the turn passes"}. Remember where they were!
      </p>
      <p class="whole-row">
        {alone ? "Clear the board with as few misses as you can." : "When the board is clear, the most pairs wins."} If
        there is a clock and it runs out, it flips a card for you.
      </p>
      <p class="whole-row">With a keyboard, the arrows move between cards, and Enter or Space flips one.</p>
    </div>
  );
}

/** Two cards side by side. One with no picture is face down. */
function Example({ pictures }: { pictures: (string | undefined)[] }) {
  return (
    <>
      {pictures.map((picture, index) => (
        <span key={index} class="example-card">
          <Card look={picture ? "up" : "down"} picture={picture} />
        </span>
      ))}
    </>
  );
}
