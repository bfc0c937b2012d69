// The routes of every page but the invite. The worker names this chunk in those pages, so it arrives beside the first script.
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import * as words from "#words/app";
import { keepOffline } from "./device/offline.ts";
import { watchSpareCopy } from "./kept/watch.ts";
import type { PageProps } from "./ui/navigation.ts";
import { DeadEnd, Loading } from "./ui/page.tsx";
import { type Loader, useLoaded } from "./ui/use-loaded.ts";

interface Route {
  pattern: RegExp;
  /** The tab's title, unless the page sets its own. */
  title?: string;
  /** People come here to get into a room, and nothing may share the line with that. */
  joins?: true;
  load: Loader<ComponentType<PageProps>>;
}

const ROUTES: Route[] = [
  { pattern: /^\/(?:join)?$/, load: () => import("./pages/home/home-page.tsx") },
  {
    pattern: /^\/(?:watch|present)(?:\/(.+))?$/,
    title: words.tv,
    joins: true,
    load: () => import("./pages/tv/tv-page.tsx"),
  },
  { pattern: /^\/play(?:\/(.+))?$/, load: () => import("./pages/play/play-page.tsx") },
  { pattern: /^\/replay$/, title: words.replay, load: () => import("./pages/replay/replay-page.tsx") },
  { pattern: /^\/daily\/(.+)/, title: words.daily, load: () => import("./pages/daily/daily-page.tsx") },
  { pattern: /^\/puzzles(?:\/(.+))?$/, load: () => import("./pages/puzzles/puzzles-page.tsx") },
  { pattern: /^\/challenge$/, load: () => import("./pages/challenge/challenge-page.tsx") },
  { pattern: /^\/deck(?:\/(\w+(?:\/edit|\/photos)?))?$/, load: () => import("./pages/deck/deck-page.tsx") },
  { pattern: /^\/reports(?:\/(\w+))?$/, load: () => import("./pages/reports/reports-page.tsx") },
  { pattern: /^\/move$/, load: () => import("./pages/move/move-page.tsx") },
];

export default function OtherPage({ address }: { address: string }) {
  const route = ROUTES.find(({ pattern }) => pattern.test(address));
  const Page = useLoaded(route?.load);
  useLayoutEffect(() => {
    document.title = route?.title ? words.tabTitle({ page: route.title }) : "Matchbox";
  }, []);
  useEffect(() => {
    if (!Page || route?.joins) return;
    keepOffline();
    watchSpareCopy();
  }, [Page]);
  if (!route) return <DeadEnd title={words.nothingHere}>{words.leadsNowhere}</DeadEnd>;
  return Page ? <Page param={route.pattern.exec(address)?.[1] ?? ""} /> : <Loading />;
}
