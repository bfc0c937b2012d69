import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import styles from "./toast.module.css";

const SHOWN_FOR = 5000;

const toast = signal<ComponentChildren>("");
let timer: number | undefined;

/** A sentence that shows for a moment over any screen, and is read aloud. */
export function showToast(text: ComponentChildren): void {
  toast.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    toast.value = "";
  }, SHOWN_FOR);
}

export function Toast() {
  return <div role="status">{toast.value && <p class={styles.root}>{toast.value}</p>}</div>;
}
