import { LANGUAGE } from "#words/language";

/**
 * Installs the service worker, which caches the whole app. That is a large download, so this is never called while
 * someone is joining. Without a service worker, as on plain HTTP and in some in-app browsers, Matchbox needs the
 * network.
 */
export function keepOffline(): void {
  navigator.serviceWorker?.register(LANGUAGE.startsWith("en") ? "/sw.js" : `/sw-${LANGUAGE}.js`).catch(() => {});
}
