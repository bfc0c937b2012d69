import { useEffect } from "preact/hooks";
import { LANGUAGE } from "#words/language";
import { listen } from "../../device/listen.ts";
import { isSaved } from "../../device/saved-game.ts";
import { tabStore } from "../../device/storage.ts";

const CHECK_EVERY = 3_600_000;
/** A page that is younger than this, in milliseconds, has only just been fetched and need not be checked. */
const FRESH_FOR = 60_000;

/**
 * Reloads a long-open tab when there is a new release. The home page is the one place where a
 * reload costs nothing, as long as nobody has begun to use it.
 */
export function useLatestRelease(): void {
  useEffect(() => {
    let showing = true;

    async function check(): Promise<void> {
      if (document.hidden) return;
      const latest = await latestRelease();
      // On a slow network a reload opens the cached release again, so the page reloads only once for each new release.
      if (!latest || latest === releaseOf(document) || latest === tabStore.read("reloaded-for-release")) return;
      if (showing && !isInUse() && tabStore.write("reloaded-for-release", latest)) location.reload();
    }

    if (performance.now() > FRESH_FOR) check();
    const timer = setInterval(check, CHECK_EVERY);
    const stopListening = listen({ visibilitychange: check, online: check });
    return () => {
      showing = false;
      clearInterval(timer);
      stopListening();
    };
  }, []);
}

async function latestRelease(): Promise<string | undefined> {
  try {
    // The query keeps the service worker from answering with its cached page.
    const page = await fetch(`/?latest&lang=${LANGUAGE}`);
    return releaseOf(new DOMParser().parseFromString(await page.text(), "text/html"));
  } catch {
    return undefined;
  }
}

function releaseOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
}

/**
 * Whether a reload would lose something: typed text, a request that is under way, or a game that could not be saved.
 */
function isInUse(): boolean {
  return (
    Boolean(document.querySelector("input")?.value || document.querySelector("[aria-busy=true]")) || !isSaved.value
  );
}
