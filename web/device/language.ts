// The worker serves a page in one language, so choosing another is a reload. A reload loses nothing, on any screen.
import { LANGUAGE } from "#words/language";
import { keepOffline } from "./offline.ts";
import { deviceStore } from "./storage.ts";
import { succeeds } from "./succeeds.ts";

/**
 * Returns whether the page is to be shown. If not, as when the cookie has expired, it is being reloaded in the right
 * language. `onFailure` is called if such a reload has just brought the page that is kept for offline use instead.
 */
export function keepToChosenLanguage(onFailure: () => void): boolean {
  const chosen = deviceStore.read("language");
  const askedFor = new URLSearchParams(location.search).get("lang");
  if (askedFor !== null) {
    // The query is removed, or a link copied from the address bar would force this language on others.
    setQuery("");
    if (navigator.serviceWorker?.controller) keepOffline();
  }
  if (typeof chosen !== "string") return true;
  if (chosen !== LANGUAGE && askedFor === null) return !reloadIn(chosen);
  if (chosen !== LANGUAGE && chosen === askedFor) onFailure();
  setLanguageCookie(chosen);
  return true;
}

/** Returns whether the reload began. The language is also put in the query, for browsers that refuse cookies. */
export function reloadIn(tag: string): boolean {
  setLanguageCookie(tag);
  const asked = setQuery(`?lang=${encodeURIComponent(tag)}`);
  if (asked) location.reload();
  return asked;
}

/**
 * The worker reads this cookie. It is set again at each visit, since Safari keeps a script's cookie for only a week.
 */
function setLanguageCookie(tag: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no Cookie Store.
  succeeds(() => (document.cookie = `language=${encodeURIComponent(tag)};path=/;max-age=31536000;samesite=lax`));
}

function setQuery(query: string): boolean {
  succeeds(() => history.replaceState(history.state, "", location.pathname + query + location.hash));
  return location.search === query;
}
