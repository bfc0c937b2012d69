// People often tap twice, and the first tap often changes the screen. Whatever then takes the tapped control's place
// ignores the rest of that gesture. A control that stays as it was, and its neighbours, take every tap.

/** In milliseconds: a press that comes sooner after the one before belongs to the same gesture. */
export const TAP_GAP = 300;
/** In pixels: how far a second tap strays from the first. */
const WOBBLE = 16;
/** Taps beyond this many in a row are taken as deliberate. */
export const MOST_TAPS = 3;
const CONTROLS = "a,button,label,summary";
/**
 * Buttons that ignore a second tap themselves, and that their screen never covers. Checking them after each change
 * would force a layout.
 */
const STEADY = "[data-steady] button";

type Control = Element | null | undefined;

const meaningOf = (control: Control) =>
  control?.matches(CONTROLS) &&
  `${control.textContent}${control.getAttribute("aria-label")}${control.getAttribute("aria-pressed")}`;

/**
 * Covers the tapped spot with an invisible element. Unlike cancelling the click, that also stops sliders, selects and
 * drags.
 */
export function ignoreSecondTaps(root: Element): void {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  // Without this, a press on the shield would take the focus away.
  shield.onmousedown = (event) => event.preventDefault();
  let first = { x: 0, y: 0, control: null as Control, meaning: meaningOf(null) };
  let taps = 0;
  let timer = 0;
  let touchedAt = 0;

  function controlAt(x: number, y: number): Control {
    shield.remove();
    const element = document.elementFromPoint(x, y);
    return element?.closest(CONTROLS) ?? element;
  }

  const changes = new MutationObserver((records) => {
    const { control } = first;
    const screen = control?.matches(STEADY) && control.closest("main");
    if (screen && control?.isConnected && records.every(({ target }) => screen.contains(target))) return;
    shieldIfChanged();
  });

  function shieldIfChanged(): void {
    const { x, y, control, meaning } = first;
    const now = controlAt(x, y);
    if (!now || (now === control && meaningOf(now) === meaning)) return;
    const spot = new DOMRect(x - WOBBLE, y - WOBBLE, 2 * WOBBLE, 2 * WOBBLE);
    const { left, top, width, height } = now === control ? now.getBoundingClientRect() : spot;
    shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    document.body.append(shield);
  }

  function prolong({ timeStamp }: PointerEvent): void {
    if (taps > MOST_TAPS) return;
    touchedAt = timeStamp;
    changes.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      changes.disconnect();
      shield.remove();
    }, TAP_GAP);
  }

  function press(event: PointerEvent): void {
    const { target, clientX: x, clientY: y } = event;
    // A busy page hears a tap late, when the timer has already taken the shield away.
    const isLate =
      !shield.isConnected &&
      event.timeStamp - touchedAt < TAP_GAP &&
      Math.hypot(x - first.x, y - first.y) < WOBBLE &&
      !first.control?.matches(STEADY);
    if (isLate) shieldIfChanged();
    if (target !== shield && !(isLate && shield.isConnected)) {
      shield.remove();
      const control = (target as Element).closest(STEADY) ?? controlAt(x, y);
      first = { x, y, control, meaning: meaningOf(control) };
      taps = 0;
    }
    taps++;
    prolong(event);
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", prolong, true);
}

/**
 * Ignores a doubled or held Enter, Space or remote's OK, if the first press changed its control or moved the focus. Any
 * other key, or typing, ends the gesture.
 */
export function ignoreSecondPresses(): void {
  let first: { control: Element; meaning: unknown; at: number } | undefined;

  function press(event: KeyboardEvent): void {
    const control = event.target as Element;
    const meaning = meaningOf(control);
    const acts = event.key === "Enter" || event.key === " ";
    const follows = acts && first && (event.repeat || event.timeStamp - first.at < TAP_GAP);
    if (follows && (control !== first?.control || meaning !== first.meaning)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = acts ? { control, meaning, at: event.timeStamp } : undefined;
  }

  addEventListener("keydown", press, true);
  addEventListener("input", () => {
    first = undefined;
  });
}
