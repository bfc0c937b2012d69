import { signal } from "@preact/signals";

export interface PageProps {
  /** What the pattern's first group matched, as it stands in the URL. */
  param: string;
}

export const path = signal(location.pathname);

/** Each is told of a press of back or forward before the page changes. */
export const historyListeners = new Set<() => void>();

addEventListener("popstate", () => {
  for (const listener of historyListeners) listener();
  path.value = location.pathname;
});

export function navigate(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}
