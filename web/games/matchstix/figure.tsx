import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { placesFor } from "../../../src/games/matchstix/moves.ts";
import { type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import { describeFigure } from "./figure-words.ts";
import type { LastMove } from "./last-move.ts";
import { cameraFor } from "./layout.ts";
import { MatchedCard } from "./matched-card.tsx";
import { DRAWN_UNIT, laidAs, placedAt } from "./placing.ts";
import { Targets } from "./targets.tsx";
import type { Grip, Handling } from "./use-grip.ts";
import type { Hint } from "./use-hint.ts";
import { usePointer } from "./use-pointer.ts";
import "./figure.css";

/** In sticks. A player needs room for the places around the figure, and a watcher only for a stick to arrive in. */
const MARGIN = { playing: 1.08, watching: 0.85 };

interface FigureProps extends LastMove {
  sticks: Stick[];
  round: number;
  turn: number;
  /** Whether this screen has a seat, or only watches. */
  seated: boolean;
  handling: Handling;
  hint: Hint | null;
  children: ComponentChildren;
}

/** The figure, under a camera that follows it. */
export function Figure({ sticks, round, turn, moved, match, seated, handling, hint, children }: FigureProps) {
  const { ref, ...size } = useBoxSize<HTMLDivElement>();
  const origin = useRef<HTMLDivElement>(null);
  const { grip } = handling;
  const places = grip.kind === "none" || grip.kind === "sent" ? [] : placesFor(sticks, grip.from);
  const pointer = usePointer({ sticks, places, turn, origin }, handling);

  const { centre, unit } = cameraFor(sticks, size, seated ? MARGIN.playing : MARGIN.watching);
  const camera = {
    transform: `scale(${unit / DRAWN_UNIT}) ${placedAt([-centre[0], -centre[1]]).transform}`,
    "--pixel": `${DRAWN_UNIT / unit}px`,
  };
  const vacated = grip.kind === "none" ? moved?.from : grip.from;

  return (
    <div class="stix-figure" ref={ref}>
      <figure
        class={handling.free ? "stix-cloth live" : "stix-cloth"}
        aria-label={`The figure, ${describeFigure(sticks)}`}
        {...pointer.listeners}
      >
        {unit > 0 && (
          <div key={round} class="stix-grid" style={camera} ref={origin}>
            <div class="stix-dots" style={placedAt([Math.round(centre[0]), Math.round(centre[1])])} />
            {match && (
              <MatchedCard
                key={match.card}
                card={match.card}
                sticks={sticks}
                centre={centre}
                corner={[size.width / 2 / unit, -size.height / 2 / unit]}
              />
            )}
            {vacated && <div class="stix-place vacated" style={laidAs(vacated)} />}
            {places.map((place) => (
              <div key={String(place)} class="stix-place" style={laidAs(place)} />
            ))}
            {hint?.to && <div class="stix-hint" style={laidAs(hint.to)} />}
            {hint && <div class="stix-hint" style={laidAs(hint.from)} />}
            {sticks.map((stick, index) => (
              <Matchstick key={index} stick={stick} grip={grip} />
            ))}
            {seated && <Targets sticks={sticks} places={places} handling={handling} isEcho={pointer.isEcho} />}
          </div>
        )}
      </figure>
      {children}
    </div>
  );
}

function Matchstick({ stick, grip }: { stick: Stick; grip: Grip }) {
  if (grip.kind === "none" || !sameStick(stick, grip.from)) return <div class="stix-stick" style={laidAs(stick)} />;
  if (grip.kind === "dragged" && !grip.to) return <div class="stix-stick loose" style={laidAs(stick, grip.at)} />;
  return <div class={`stix-stick ${grip.kind}`} style={laidAs(grip.kind === "lifted" ? stick : (grip.to ?? stick))} />;
}
