const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest button that lies straight on in an arrow key's direction. */
export function moveFocusByArrow(within: HTMLElement, event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const focused = document.activeElement;
  if (!direction || !focused) return;
  const [x, y] = direction;
  const buttons = [...within.querySelectorAll("button")];
  const lost = !within.contains(focused);
  if (lost || focused instanceof HTMLInputElement) {
    // In the field, left and right belong to the caret.
    if (lost || y) buttons[0]?.focus();
    return;
  }

  event.preventDefault();
  const from = focused.getBoundingClientRect();
  const ahead = buttons.flatMap((button) => {
    const to = button.getBoundingClientRect();
    const inLine = x ? to.top < from.bottom && to.bottom > from.top : to.left < from.right && to.right > from.left;
    const distance = (to.left - from.left) * x + (to.top - from.top) * y;
    return inLine && distance > 0 ? { button, distance } : [];
  });
  ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
}
