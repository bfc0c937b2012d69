import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Button } from "./components/button.tsx";
import { Toast } from "./components/toast.tsx";
import { useLoaded } from "./components/use-loaded.ts";
import { path } from "./navigation.ts";
import { ROUTES, type Route } from "./routes.ts";
import { DeadEnd } from "./screens/dead-end.tsx";
import { Loading } from "./screens/loading.tsx";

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
