import { signal } from "@preact/signals";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function navigate(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}
