/** Asked afresh each time, since the setting can change while a game is open. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
