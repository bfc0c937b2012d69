// A card's square, through which its photo is dragged, pinched and turned.
import { useRef } from "preact/hooks";
import * as words from "#words/photos";
import { type Cut, keptInside, MOST_ZOOM, nudged, spanOf } from "../../decks/photos/cut.ts";
import { Button, Outline } from "../../ui/buttons.tsx";
import { preventFling } from "../../ui/no-fling.ts";
import styles from "./cropper.module.css";

const TURN = "M19 13a7 7 0 1 1-7-7h5M14 2l4 4-4 4";
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowUp: [0, -0.05],
  ArrowDown: [0, 0.05],
};

interface CropperProps {
  /** It is `undefined` while the photo is being opened. */
  image: HTMLImageElement | undefined;
  cut: Cut;
  onChange(change: (cut: Cut) => Cut): void;
}

export function Cropper({ image, cut, onChange }: CropperProps) {
  const fingers = useRef(new Map<number, PointerEvent>()).current;
  const change = (changed: (image: HTMLImageElement, cut: Cut) => Cut) =>
    image && onChange((cut) => changed(image, cut));

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const was = fingers.get(event.pointerId);
    if (!was) return;
    const other = [...fingers.values()].find((finger) => finger !== was);
    const stretch = other ? distance(event, other) / distance(was, other) : 1;
    const side = event.currentTarget.clientWidth * fingers.size;
    const [right, down] = [(event.clientX - was.clientX) / side, (event.clientY - was.clientY) / side];
    fingers.set(event.pointerId, event);
    change((image, cut) => nudged(image, { ...cut, zoom: cut.zoom * stretch }, right, down));
  }

  function step(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    change((image, cut) => nudged(image, cut, ...arrow));
  }

  const zoomTo = (power: number) => change((image, cut) => keptInside(image, { ...cut, zoom: MOST_ZOOM ** power }));
  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  return (
    <>
      <div
        class={styles.root}
        dir="ltr"
        role="application"
        aria-label={words.dragIt}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
        tabIndex={0}
        onKeyDown={step}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
        onTouchMove={preventFling}
      >
        {image && <img src={image.src} alt="" draggable={false} style={placeOf(image, cut)} />}
      </div>
      <div class={styles.tools}>
        <label>
          {words.zoom}
          <input
            type="range"
            max={1}
            step={0.02}
            value={Math.log(cut.zoom) / Math.log(MOST_ZOOM)}
            onInput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
          />
        </label>
        <Button look="button small" onClick={() => change((_, cut) => ({ ...cut, turns: (cut.turns + 1) % 4 }))}>
          <Outline path={TURN} />
          {words.turn}
        </Button>
      </div>
    </>
  );
}

const distance = (one: PointerEvent, other: PointerEvent) =>
  Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));

/** Only a transform changes during a drag, so a large photo is not drawn again. */
function placeOf(image: HTMLImageElement, cut: Cut) {
  const [across, down] = spanOf(image, { ...cut, zoom: 1 });
  return {
    width: `${100 * across}%`,
    height: `${100 * down}%`,
    transform: `rotate(${90 * cut.turns}deg) scale(${cut.zoom}) translate(${-100 * cut.x}%, ${-100 * cut.y}%)`,
  };
}
