import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useSharedHeight } from "./use-shared-height.ts";
import styles from "./toast.module.css";

const SHOWN_FOR = 5000;
const MOST_SHOWN = 3;

const shown = signal<{ key: number; text: ComponentChildren }[]>([]);

/** A sentence that shows for a moment on any screen, and is read aloud. A later one joins it, and does not cut it short. */
export function showToast(text: ComponentChildren): void {
  const key = window.setTimeout(() => {
    shown.value = shown.value.filter((one) => one.key !== key);
  }, SHOWN_FOR);
  shown.value = [...shown.peek().filter((one) => one.text !== text), { key, text }].slice(-MOST_SHOWN);
}

export function Toast() {
  const tray = useSharedHeight("--toast-height");
  return (
    <div class={styles.tray} role="status" aria-atomic="false" ref={tray}>
      {shown.value[0] && (
        <p class={styles.root}>
          {shown.value.map(({ key, text }) => (
            <span key={key}>{text} </span>
          ))}
        </p>
      )}
    </div>
  );
}
