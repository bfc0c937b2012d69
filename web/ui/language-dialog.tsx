import { useRef, useState } from "preact/hooks";
import { LANGUAGE } from "#words/language";
import * as words from "#words/ui";
import { LANGUAGES } from "../../src/words/languages.ts";
import { reloadIn } from "../device/language.ts";
import { deviceStore } from "../device/storage.ts";
import { moveFocusByArrow } from "./arrow-focus.ts";
import { Dialog } from "./dialog.tsx";
import { useWindowKeys } from "./hooks.ts";
import styles from "./language-dialog.module.css";

/** Each language is a button. A <select> would choose, and so reload, at each press of a remote's arrow. */
export default function LanguageDialog({ onClose }: { onClose(): void }) {
  const list = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState<"fetching" | "unreachable" | null>(null);
  const latest = useRef("");
  useWindowKeys((event) => list.current && moveFocusByArrow(list.current, event));

  async function choose(tag: string): Promise<void> {
    latest.current = tag;
    setStatus("fetching");
    // With no server, a reload would end on the browser's own error page.
    const fetched = tag === LANGUAGE || (await fetch(`/?lang=${tag}`).catch(() => null))?.ok;
    if (!list.current || latest.current !== tag) return;
    if (!fetched) return setStatus("unreachable");
    deviceStore.write("language", tag);
    if (tag === LANGUAGE) onClose();
    else reloadIn(tag);
  }

  return (
    <Dialog title={words.language} onClose={onClose}>
      <div class={styles.root} translate={false} ref={list}>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <button
            key={tag}
            type="button"
            class="button"
            lang={tag}
            aria-current={tag === LANGUAGE}
            onClick={() => choose(tag)}
          >
            {name}
          </button>
        ))}
      </div>
      <p class={status === "fetching" ? "quiet" : "problem"} role="alert">
        {status && (status === "fetching" ? words.oneMoment : words.languageNeedsNetwork)}
      </p>
    </Dialog>
  );
}
