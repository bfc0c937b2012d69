import { useEffect } from "preact/hooks";
import { LANGUAGE } from "#words/language";
import { listen } from "../../device/listen.ts";
import { keepOffline } from "../../device/offline.ts";
import { isSaved } from "../../device/saved-game.ts";
import { tabStore } from "../../device/storage.ts";

const LOOK_EVERY = 3_600_000;
/** A page this young has only just asked the server for itself. */
const FRESH_FOR = 60_000;

/**
 * Keeps the app on the device, and moves a tab that is never closed on to a new release. The home page is the one
 * place where a reload costs nothing, as long as nobody has begun to use it.
 */
export function useLatestRelease(): void {
  useEffect(() => {
    let showing = true;

    async function look(): Promise<void> {
      if (document.hidden) return;
      const latest = await latestRelease();
      // A slow line opens the kept release again, so each new one gets a single try.
      if (!latest || latest === releaseOf(document) || latest === tabStore.read("reloaded-for-release")) return;
      if (showing && !isInUse() && tabStore.write("reloaded-for-release", latest)) location.reload();
    }

    keepOffline();
    if (performance.now() > FRESH_FOR) look();
    const timer = setInterval(look, LOOK_EVERY);
    const stopListening = listen({ visibilitychange: look, online: look });
    return () => {
      showing = false;
      clearInterval(timer);
      stopListening();
    };
  }, []);
}

async function latestRelease(): Promise<string | undefined> {
  try {
    // The query takes it past the kept copy.
    const page = await fetch(`/?latest&lang=${LANGUAGE}`);
    return releaseOf(new DOMParser().parseFromString(await page.text(), "text/html"));
  } catch {
    return undefined;
  }
}

function releaseOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
}

/** Something is typed or on its way, or a game is held in this page's memory alone. */
function isInUse(): boolean {
  return (
    Boolean(document.querySelector("input")?.value || document.querySelector("[aria-busy=true]")) || !isSaved.value
  );
}
