import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import * as words from "#words/ui";
import { IconButton } from "./buttons.tsx";
import "./dialog.css";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A label laid over the screen, which holds the focus until it closes. Safari 15 has no <dialog>. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const titleId = useId();
  const panel = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    panel.current?.querySelector("h2")?.focus();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, []);

  // On the document, since the focused button may have been taken away by what it did.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") onClose();
      if (event.key === "Tab" && panel.current) keepTabInside(panel.current, event);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [onClose]);

  return (
    <div class="dialog-layer">
      <div class="dialog-backdrop" aria-hidden="true" onClick={onClose} />
      <div class="dialog panel stack" role="dialog" aria-modal="true" aria-labelledby={titleId} ref={panel}>
        <div class="dialog-head">
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label={words.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </div>
  );
}

function keepTabInside(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = [...panel.querySelectorAll<HTMLElement>("a,button:enabled,input,select,summary,[tabindex='0']")];
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  const beforeFirst = event.shiftKey && focused?.tagName === "H2";
  if (panel.contains(focused) && focused !== stops[stops.length - 1] && !beforeFirst) return;
  event.preventDefault();
  stops[0]?.focus();
}
