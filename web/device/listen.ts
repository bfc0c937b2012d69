/** Listens on the window, in the capturing phase, until the returned function is called. */
export function listen(listeners: Record<string, (event: Event) => unknown>): () => void {
  const entries = Object.entries(listeners);
  for (const [type, listener] of entries) addEventListener(type, listener, true);
  return () => {
    for (const [type, listener] of entries) removeEventListener(type, listener, true);
  };
}
