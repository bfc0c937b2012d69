import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import * as words from "#words/app";
import { withoutTail } from "../src/protocol/room-code.ts";
import { keepOffline } from "./device/offline.ts";
import { watchSpareCopy } from "./kept/watch.ts";
import JoinPage from "./pages/join/join-page.tsx";
import { Button } from "./ui/buttons.tsx";
import { type PageProps, path } from "./ui/navigation.ts";
import { DeadEnd, Loading } from "./ui/page.tsx";
import { Toast } from "./ui/toast.tsx";
import { type Loader, useLoaded } from "./ui/use-loaded.ts";

interface Route {
  pattern: RegExp;
  /** The tab's title, unless the page sets its own. */
  title?: string;
  /** People come here to get into a room, and nothing may share the line with that. */
  joins?: true;
  /** The invite has none. */
  load?: Loader<ComponentType<PageProps>>;
}

/** An invite is how most people arrive, so it comes with the first script. Other pages are fetched when opened. */
const ROUTES: Route[] = [
  { pattern: /^\/join\/(.+)/, title: words.room, joins: true },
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
  { pattern: /^\/deck(?:\/(\w+(?:\/edit)?))?$/, load: () => import("./pages/deck/deck-page.tsx") },
  { pattern: /^\/move$/, load: () => import("./pages/move/move-page.tsx") },
];

/** Links are read without what a chat app or a sentence added. */
function matchOf({ pattern }: Route): RegExpExecArray | null {
  return pattern.exec(withoutTail(path.value).toLowerCase());
}

export function App() {
  const route = ROUTES.find(matchOf);
  return (
    <>
      {route ? (
        <RoutePage key={path.value} route={route} />
      ) : (
        <DeadEnd title={words.nothingHere}>{words.leadsNowhere}</DeadEnd>
      )}
      <Toast />
    </>
  );
}

function RoutePage({ route }: { route: Route }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  useLayoutEffect(() => {
    document.title = route.title ? words.tabTitle({ page: route.title }) : "Matchbox";
  }, [route]);

  if (!error) return <LoadedPage route={route} />;
  const reload = (
    <Button look="button primary" onClick={() => location.reload()}>
      {words.reload}
    </Button>
  );
  return (
    <DeadEnd title={words.didNotWork} action={reload}>
      {words.ranIntoTrouble}
    </DeadEnd>
  );
}

function LoadedPage({ route }: { route: Route }) {
  const loaded = useLoaded(route.load);
  const Page = route.load ? loaded : JoinPage;
  useEffect(() => {
    if (!Page || route.joins) return;
    keepOffline();
    watchSpareCopy();
  }, [Page]);
  return Page ? <Page param={matchOf(route)?.[1] ?? ""} /> : <Loading />;
}

/** While an input method is composing a word, Enter, Escape and the arrows are its own. */
function leaveKeysToInputMethod(event: KeyboardEvent): void {
  // Safari ends the composition before it reports the key that ended it, which then has only this code to tell by.
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopImmediatePropagation();
  if (event.key === "Enter" && event.isComposing) event.preventDefault();
}

addEventListener("keydown", leaveKeysToInputMethod, true);
