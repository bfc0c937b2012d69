// Keeps one whole release in one language on the device, for when there is no network. It never touches /api.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { STATIC_PATHS, staticPathOf } from "../../src/protocol/static-pages.ts";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/build-web.js. */
declare const RELEASE: { id: string; language: string; files: string[] };

const SECONDS_FOR_A_PAGE = 2;
/** The page that is kept may be in another language, so one that is asked for by name is worth a longer wait. */
const SECONDS_FOR_A_LANGUAGE = 30;
const JOINING_TAKES = 15_000;
/** Each release has a cache of its own, so that a new one takes nothing from a page that is still running. */
const CACHE = `release-${RELEASE.id}`;
/** A cache entry with the ids of the windows that were open when this release took over. */
const OLDER_WINDOWS = "/older-windows.json";

const isHashed = (path: string) => path.startsWith("/assets/");
/** A page is kept as the worker serves it, since only then has it a page's headers. */
const keptPage = (path = "/") => `${path}?lang=${RELEASE.language}`;
const windows = () => self.clients.matchAll({ type: "window", includeUncontrolled: true });

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(
  [...["/", ...STATIC_PATHS].map(keptPage), ...RELEASE.files].map((url) => ({
    url,
    revision: isHashed(url) ? null : RELEASE.id,
  })),
);
precache.strategy.fetchOptions = { priority: "low" };

self.addEventListener("install", (event) => {
  // The new worker takes over at once, since some tabs never close. It serves their older chunks too.
  void self.skipWaiting();
  event.waitUntil(waitWhileJoining().then(() => precache.install(event)));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** The network comes first, for the latest release, its headers and an invite's preview. */
const plugins: NetworkOnly["plugins"] = [
  {
    async fetchDidSucceed({ response }) {
      // A 429 is Cloudflare's, once the free plan's day is used up.
      if (response.status >= 500 || response.status === 429) throw new Error(`The server answered ${response.status}`);
      return response;
    },
    handlerDidError: ({ request }) => precache.matchPrecache(keptPage(staticPathOf(new URL(request.url).pathname))),
    handlerDidComplete: forgetOlderReleases,
  },
];
const page = new NetworkOnly({ networkTimeoutSeconds: SECONDS_FOR_A_PAGE, plugins });
const pageInALanguage = new NetworkOnly({ networkTimeoutSeconds: SECONDS_FOR_A_LANGUAGE, plugins });

registerRoute(
  new NavigationRoute((asked) => (asked.url.searchParams.has("lang") ? pageInALanguage : page).handle(asked), {
    denylist: [/^\/api(\/|\?|$)/, /^\/assets\//, /^\/[\w-]+\.\w+$/],
  }),
);
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && isHashed(url.pathname),
  async ({ request }) => (await caches.match(request, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request),
);
registerRoute(new PrecacheRoute(precache));

/** Delays an update's download while an invite is open. A browser checks for a new release whenever it opens a page. */
async function waitWhileJoining(): Promise<void> {
  const isAnUpdate = self.registration.active !== null;
  if (isAnUpdate && (await windows()).some(({ url }) => new URL(url).pathname.startsWith("/join/"))) {
    await new Promise((done) => setTimeout(done, JOINING_TAKES));
  }
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  const ids = (await windows()).map(({ id }) => id);
  await (await caches.open(CACHE)).put(OLDER_WINDOWS, new Response(JSON.stringify(ids)));
}

/** Deletes the caches of older releases, once every window that may be running one has closed. */
async function forgetOlderReleases(): Promise<void> {
  const note = await caches.match(OLDER_WINDOWS, { cacheName: CACHE });
  if (!note) return;
  const older: string[] = await note.json();
  if ((await windows()).some(({ id }) => older.includes(id))) return;
  const others = (await caches.keys()).filter((name) => name.startsWith("release-") && name !== CACHE);
  // While another worker is installing, one of the other caches is the next release's.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
