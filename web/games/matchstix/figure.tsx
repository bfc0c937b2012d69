import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import * as words from "#words/matchstix";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { placesFor, type StickMove } from "../../../src/games/matchstix/moves.ts";
import { boundsOf, type Point, type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import { figureParts } from "./figure-words.ts";
import type { Hint } from "./hints.ts";
import { MatchedCard } from "./matched-card.tsx";
import { DRAWN_UNIT, laidAs, placedAt } from "./placing.ts";
import { Targets } from "./targets.tsx";
import type { Grip, StickControls } from "./use-grip.ts";
import { usePointer } from "./use-pointer.ts";
import styles from "./figure.module.css";

/** The space around the figure, in sticks. Whoever is to move needs room for the places beside it. */
const MARGIN = { moving: 1.12, looking: 0.68 };

/** Shadows, then outlines with their joints, then wood. Each layer has all five sticks, so that no shadow or joint lies over any wood. */
const LAYERS = [styles.shadow, undefined, styles.stick];

interface FigureProps {
  sticks: Stick[];
  /** The move that made the figure, and the card that it matched. */
  moved: StickMove | undefined;
  match: { card: Card } | undefined;
  round: number;
  turn: number;
  /** Whether this screen has a seat, or only watches. */
  seated: boolean;
  controls: StickControls;
  /** The stick that another player is holding. */
  liftedElsewhere?: Stick | undefined;
  hint: Hint | null;
  /** What lies on the grid, over the sticks. */
  signs?: ComponentChildren;
  children: ComponentChildren;
}

/** The figure, under a camera that follows it. */
export function Figure(props: FigureProps) {
  const { sticks, round, turn, moved, match, seated, controls, liftedElsewhere, hint, signs, children } = props;
  const { ref, ...size } = useBoxSize<HTMLDivElement>();
  const origin = useRef<HTMLDivElement>(null);
  const { grip } = controls;
  const places = grip.kind === "none" || grip.kind === "sent" ? [] : placesFor(sticks, grip.from);
  const pointer = usePointer({ sticks, places, turn, origin }, controls);

  const { centre, unit } = cameraFor(
    sticks,
    size,
    controls.free || grip.kind === "sent" || hint ? MARGIN.moving : MARGIN.looking,
  );
  const camera = {
    transform: `scale(${unit / DRAWN_UNIT}) ${placedAt([-centre[0], -centre[1]]).transform}`,
    "--pixel": `${DRAWN_UNIT / unit}px`,
  };
  const drawn: Grip = liftedElsewhere ? { kind: "lifted", from: liftedElsewhere } : grip;
  const vacated = drawn.kind === "none" ? moved?.from : drawn.from;

  return (
    <div class={styles.root} data-placing={places.length > 0 || undefined} ref={ref}>
      <figure
        class={clsx(styles.cloth, controls.free && styles.live)}
        // A player hears it from the targets.
        aria-label={seated ? undefined : words.figure(figureParts(sticks))}
        dir="ltr"
        {...pointer.listeners}
      >
        {unit > 0 && (
          <div key={round} class={styles.grid} style={camera} ref={origin}>
            <div class={styles.dots} style={placedAt([Math.round(centre[0]), Math.round(centre[1])])} />
            {match && (
              <MatchedCard
                key={match.card}
                card={match.card}
                sticks={sticks}
                centre={centre}
                corner={[size.width / 2 / unit, -size.height / 2 / unit]}
              />
            )}
            {vacated && <div class={clsx(styles.place, styles.vacated)} style={laidAs(vacated)} />}
            {places.map((place) => (
              <div key={String(place)} class={styles.place} style={laidAs(place)} />
            ))}
            {hint?.to && <div class={styles.hint} style={laidAs(hint.to)} />}
            {hint && <div class={styles.hint} style={laidAs(hint.from)} />}
            {LAYERS.map((layer, depth) =>
              sticks.map((stick, index) => (
                <Matchstick key={`${depth} ${index}`} layer={layer} stick={stick} grip={drawn} />
              )),
            )}
            {signs}
            {seated && <Targets sticks={sticks} places={places} controls={controls} isEcho={pointer.isEcho} />}
          </div>
        )}
      </figure>
      {children}
    </div>
  );
}

function Matchstick({ layer, stick, grip }: { layer: string | undefined; stick: Stick; grip: Grip }) {
  const [held, { transform }] = placementOf(stick, grip);
  // The shadow's offset comes before the stick's rotation, so that every shadow falls the same way.
  return (
    <div
      class={clsx(styles.layer, layer)}
      data-held={held}
      style={{ transform: `translate(var(--fall)) ${transform}` }}
    />
  );
}

function placementOf(stick: Stick, grip: Grip): [held: string | undefined, style: { transform: string }] {
  if (grip.kind === "none" || !sameStick(stick, grip.from)) return [undefined, laidAs(stick)];
  if (grip.kind === "dragged" && !grip.to) return ["loose", laidAs(stick, grip.at)];
  return [grip.kind, laidAs(grip.kind === "lifted" ? stick : (grip.to ?? stick))];
}

interface Camera {
  /** The point of the grid in the middle of the box. */
  centre: Point;
  /** Pixels to a stick. */
  unit: number;
}

/** The closest view that holds every place beside the figure, so that lifting a stick never moves the camera. */
function cameraFor(sticks: Stick[], box: { width: number; height: number }, margin: number): Camera {
  const { left, top, width, height } = boundsOf(sticks);
  return {
    centre: [left + width / 2, top + height / 2],
    unit: Math.min(box.width / (width + 2 * margin), box.height / (height + 2 * margin)),
  };
}
