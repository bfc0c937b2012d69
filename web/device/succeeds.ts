/** A browser can have a feature and still throw when it is used. This says whether `use` got through. */
export function succeeds(use: () => unknown): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}
