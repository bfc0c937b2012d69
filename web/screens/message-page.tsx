import type { ComponentChildren } from "preact";
import { Logo } from "../components/logo.tsx";
import "./message-page.css";

/** The logo over a single label. */
export function MessagePage({ children }: { children: ComponentChildren }) {
  return (
    <main class="page">
      <div class="centred message">
        <Logo />
        <div class="panel stack">{children}</div>
      </div>
    </main>
  );
}
