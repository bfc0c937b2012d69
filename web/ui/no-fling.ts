/**
 * The `touchmove` listener of a surface that is dragged on. Even with `touch-action: none`, Chrome takes a quick stroke
 * for a fling, and the next tap, anywhere, only stops that.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
