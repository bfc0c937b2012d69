import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import * as words from "#words/matchstix";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { placesFor } from "../../../src/games/matchstix/moves.ts";
import { boundsOf, type Point, type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import type { LastMove } from "./commentary.ts";
import { CardFace, sideAround } from "./drawings.tsx";
import { figureParts } from "./figure-words.ts";
import type { Hint } from "./hints.ts";
import { DRAWN_UNIT, laidAs, placedAt, poseOnto, poseStyle } from "./placing.ts";
import { Targets } from "./targets.tsx";
import type { Grip, StickControls } from "./use-grip.ts";
import { usePointer } from "./use-pointer.ts";
import "./matched-card.css";
import "./figure.css";

/** In sticks. Whoever is to move needs room for the places around the figure. Otherwise it fills the table. */
const MARGIN = { moving: 1.12, looking: 0.68 };

/** All the outlines lie under all the wood, so that five sticks are one shape with one line around it. */
const LAYERS = ["stix-shadow", "stix-outline", "stix-stick"];

interface FigureProps extends LastMove {
  sticks: Stick[];
  round: number;
  turn: number;
  /** Whether this screen has a seat, or only watches. */
  seated: boolean;
  controls: StickControls;
  hint: Hint | null;
  children: ComponentChildren;
}

/** The figure, under a camera that follows it. */
export function Figure({ sticks, round, turn, moved, match, seated, controls, hint, children }: FigureProps) {
  const { ref, ...size } = useBoxSize<HTMLDivElement>();
  const origin = useRef<HTMLDivElement>(null);
  const { grip } = controls;
  const places = grip.kind === "none" || grip.kind === "sent" ? [] : placesFor(sticks, grip.from);
  const pointer = usePointer({ sticks, places, turn, origin }, controls);

  const { centre, unit } = cameraFor(
    sticks,
    size,
    controls.free || grip.kind === "sent" ? MARGIN.moving : MARGIN.looking,
  );
  const camera = {
    transform: `scale(${unit / DRAWN_UNIT}) ${placedAt([-centre[0], -centre[1]]).transform}`,
    "--pixel": `${DRAWN_UNIT / unit}px`,
  };
  const vacated = grip.kind === "none" ? moved?.from : grip.from;

  return (
    <div class={places.length > 0 ? "stix-figure placing" : "stix-figure"} ref={ref}>
      <figure
        class={controls.free ? "stix-cloth live" : "stix-cloth"}
        // A player hears it from the targets.
        aria-label={seated ? undefined : words.figure(figureParts(sticks))}
        dir="ltr"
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
            {LAYERS.map((layer) =>
              sticks.map((stick, index) => <Matchstick key={layer + index} layer={layer} stick={stick} grip={grip} />),
            )}
            {seated && <Targets sticks={sticks} places={places} controls={controls} isEcho={pointer.isEcho} />}
          </div>
        )}
      </figure>
      {children}
    </div>
  );
}

function Matchstick({ layer, stick, grip }: { layer: string; stick: Stick; grip: Grip }) {
  const [state, { transform }] = placementOf(stick, grip);
  // Ahead of the stick's own turn, so that every shadow falls the same way.
  return <div class={`stix-layer ${layer} ${state}`} style={{ transform: `translate(var(--fall)) ${transform}` }} />;
}

function placementOf(stick: Stick, grip: Grip): [state: string, style: { transform: string }] {
  if (grip.kind === "none" || !sameStick(stick, grip.from)) return ["", laidAs(stick)];
  if (grip.kind === "dragged" && !grip.to) return ["loose", laidAs(stick, grip.at)];
  return [grip.kind, laidAs(grip.kind === "lifted" ? stick : (grip.to ?? stick))];
}

interface Camera {
  /** The point of the grid in the middle of the box. */
  centre: Point;
  /** Pixels to a stick. */
  unit: number;
}

/** As close as it can be while every place beside the figure stays in view, so that lifting a stick never moves it. */
function cameraFor(sticks: Stick[], box: { width: number; height: number }, margin: number): Camera {
  const { left, top, width, height } = boundsOf(sticks);
  return {
    centre: [left + width / 2, top + height / 2],
    unit: Math.min(box.width / (width + 2 * margin), box.height / (height + 2 * margin)),
  };
}

interface MatchedCardProps {
  card: Card;
  sticks: Stick[];
  centre: Point;
  /** Where it is put down, in sticks from the centre. */
  corner: Point;
}

/** Shows why a card matched. It slides under the sticks, so it hides nothing, and turns until its lines meet them. */
function MatchedCard({ card, sticks, centre: [x, y], corner }: MatchedCardProps) {
  const side = sideAround(sticks);
  const pixels = (length: number) => `${length * DRAWN_UNIT}px`;
  const style = {
    left: pixels(x - side / 2),
    top: pixels(y - side / 2),
    width: pixels(side),
    "--corner": corner.map(pixels).join(", "),
    ...poseStyle(poseOnto(card, sticks)),
  };
  return (
    <div class="stix-matched" style={style}>
      <CardFace card={card} />
    </div>
  );
}
