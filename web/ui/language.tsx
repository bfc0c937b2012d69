// The worker serves a page in one language, so choosing another is a reload. A reload loses nothing, on any screen.
import { LANGUAGE } from "#words/language";
import * as words from "#words/ui";
import { LANGUAGES } from "../../src/words/languages.ts";
import { allowed } from "../device/allowed.ts";
import { deviceStore } from "../device/storage.ts";
import { showToast } from "./toast.tsx";
import "./language.css";

export function LanguagePicker() {
  function choose({ currentTarget: picker }: { currentTarget: HTMLSelectElement }): void {
    if (navigator.onLine) {
      deviceStore.write("language", picker.value);
      askFor(picker.value);
    } else {
      picker.value = LANGUAGE;
      showToast(words.languageNeedsNetwork);
    }
  }
  return (
    <select class="language-picker" aria-label={words.language} translate={false} value={LANGUAGE} onChange={choose}>
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Tells whether this page will do. If not, as when the cookie has run out, the chosen language is on its way. */
export function keepToChosenLanguage(): boolean {
  const chosen = deviceStore.read("language");
  const wasAskedFor = /[?&]lang=/.test(location.search);
  // Or it would travel in a link that is copied from the address bar.
  if (wasAskedFor) setQuery("");
  if (typeof chosen !== "string") return true;
  if (chosen !== LANGUAGE && !wasAskedFor) return !askFor(chosen);
  tellTheWorker(chosen);
  return true;
}

/** The query is for where cookies are refused. */
function askFor(tag: string): boolean {
  tellTheWorker(tag);
  const asked = setQuery(`?lang=${encodeURIComponent(tag)}`);
  if (asked) location.reload();
  return asked;
}

/** At each visit, since Safari keeps a script's cookie for only a week. */
function tellTheWorker(tag: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no Cookie Store.
  allowed(() => (document.cookie = `language=${encodeURIComponent(tag)};path=/;max-age=31536000;samesite=lax`));
}

function setQuery(query: string): boolean {
  allowed(() => history.replaceState(history.state, "", location.pathname + query + location.hash));
  return location.search === query;
}
