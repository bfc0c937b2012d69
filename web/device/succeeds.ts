/** Returns whether `use` ran without throwing. A browser can have a feature and still throw when it is used. */
export function succeeds(use: () => unknown): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}
