import type { ComponentType } from "preact";
import type { Loader } from "./components/use-loaded.ts";
import JoinPage from "./screens/join/join-page.tsx";

export interface PageProps {
  /** What the pattern's first group matched, as it stands in the URL. */
  param: string;
}

export interface Route {
  pattern: RegExp;
  /** For the tab. */
  title?: string;
  load: Loader<ComponentType<PageProps>>;
}

/** An invite is how most people arrive, so it comes with the first script. Other pages are fetched when opened. */
export const ROUTES: Route[] = [
  { pattern: /^\/join\/([^/]+)\/?$/, title: "Room", load: async () => ({ default: JoinPage }) },
  { pattern: /^\/(?:join\/?)?$/, load: () => import("./screens/home/home-page.tsx") },
  { pattern: /^\/watch(?:\/([^/]*)\/?)?$/, title: "TV", load: () => import("./screens/watch/watch-page.tsx") },
  { pattern: /^\/replay\/?$/, title: "Replay", load: () => import("./replay/replay-page.tsx") },
  { pattern: /^\/daily\/([^/]+)\/?$/, title: "Daily puzzle", load: () => import("./daily/daily-page.tsx") },
];
