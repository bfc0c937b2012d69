import type { ComponentChildren } from "preact";
import "./message-page.css";

/** It fades in late, so that a short wait shows nothing. */
export function Loading({ children }: { children?: ComponentChildren }) {
  return (
    <main class="page">
      <div class="centred stack loading">
        <h1>One moment…</h1>
        {children}
      </div>
    </main>
  );
}
