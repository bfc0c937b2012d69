import { LANGUAGE } from "#words/language";

/**
 * Has the whole app kept on this device. It is a large download, so it is never asked for while someone is joining.
 * Plain HTTP and some in-app browsers have no service worker, and others refuse one: then Matchbox needs the network.
 */
export function keepOffline(): void {
  navigator.serviceWorker?.register(LANGUAGE.startsWith("en") ? "/sw.js" : `/sw-${LANGUAGE}.js`).catch(() => {});
}
