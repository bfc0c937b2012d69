import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import JoinPage from "./pages/join/join-page.tsx";
import { Button } from "./ui/buttons.tsx";
import { type PageProps, path } from "./ui/navigation.ts";
import { DeadEnd, Loading } from "./ui/page.tsx";
import { Toast } from "./ui/toast.tsx";
import { type Loader, useLoaded } from "./ui/use-loaded.ts";

interface Route {
  pattern: RegExp;
  /** For the tab. */
  title?: string;
  load: Loader<ComponentType<PageProps>>;
}

/** An invite is how most people arrive, so it comes with the first script. Other pages are fetched when opened. */
const ROUTES: Route[] = [
  { pattern: /^\/join\/([^/]+)\/?$/, title: "Room", load: async () => ({ default: JoinPage }) },
  { pattern: /^\/(?:join\/?)?$/, load: () => import("./pages/home/home-page.tsx") },
  { pattern: /^\/watch(?:\/([^/]*)\/?)?$/, title: "TV", load: () => import("./pages/tv/tv-page.tsx") },
  { pattern: /^\/replay\/?$/, title: "Replay", load: () => import("./pages/replay/replay-page.tsx") },
  { pattern: /^\/daily\/([^/]+)\/?$/, title: "Daily puzzle", load: () => import("./pages/daily/daily-page.tsx") },
];

export function App() {
  const route = ROUTES.find(({ pattern }) => pattern.test(path.value));
  return (
    <>
      {route ? (
        <RoutePage key={path.value} route={route} />
      ) : (
        <DeadEnd title="Nothing here">This link leads nowhere. Check it, or start from the home page.</DeadEnd>
      )}
      <Toast />
    </>
  );
}

function RoutePage({ route }: { route: Route }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  useLayoutEffect(() => {
    document.title = route.title ? `${route.title} · Matchbox` : "Matchbox";
  }, [route]);

  if (!error) return <LoadedPage route={route} />;
  const reload = (
    <Button look="button primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <DeadEnd title="That did not work" action={reload}>
      This page ran into trouble. Reload it: if you had a seat, it is still yours.
    </DeadEnd>
  );
}

function LoadedPage({ route }: { route: Route }) {
  const Page = useLoaded(route.load);
  return Page ? <Page param={route.pattern.exec(path.value)?.[1] ?? ""} /> : <Loading />;
}
