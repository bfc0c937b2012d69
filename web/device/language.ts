// The worker serves a page in one language, so choosing another is a reload. A reload loses nothing, on any screen.
import { LANGUAGE } from "#words/language";
import { keepOffline } from "./offline.ts";
import { deviceStore } from "./storage.ts";
import { succeeds } from "./succeeds.ts";

/** Tells whether this page will do. If not, as when the cookie has run out, the chosen language is on its way. */
export function keepToChosenLanguage(): boolean {
  const chosen = deviceStore.read("language");
  const wasAskedFor = /[?&]lang=/.test(location.search);
  if (wasAskedFor) {
    // Or it would travel in a link that is copied from the address bar.
    setQuery("");
    if (navigator.serviceWorker?.controller) keepOffline();
  }
  if (typeof chosen !== "string") return true;
  if (chosen !== LANGUAGE && !wasAskedFor) return !reloadIn(chosen);
  tellTheWorker(chosen);
  return true;
}

/** The query is for where cookies are refused. */
export function reloadIn(tag: string): boolean {
  tellTheWorker(tag);
  const asked = setQuery(`?lang=${encodeURIComponent(tag)}`);
  if (asked) location.reload();
  return asked;
}

/** At each visit, since Safari keeps a script's cookie for only a week. */
function tellTheWorker(tag: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no Cookie Store.
  succeeds(() => (document.cookie = `language=${encodeURIComponent(tag)};path=/;max-age=31536000;samesite=lax`));
}

function setQuery(query: string): boolean {
  succeeds(() => history.replaceState(history.state, "", location.pathname + query + location.hash));
  return location.search === query;
}
