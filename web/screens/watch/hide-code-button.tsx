import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { codeHidden, toggleCodeHidden } from "../lobby/invite-link.ts";

const SHOWN_FOR = 6000;

/** The TV's one control. Outside the lobby it shows only for a moment, after an arrow key or a click. */
export function HideCodeButton({ always = false }: { always?: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  const [call, setCall] = useState<Event | null>(null);

  useLayoutEffect(() => {
    // Not on OK, so that pressing it once too often on the code pad does no harm.
    const onKey = (event: KeyboardEvent) => /^(Arrow|Tab)/.test(event.key) && setCall(event);
    addEventListener("keydown", onKey);
    addEventListener("click", setCall);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("click", setCall);
    };
  }, []);

  useLayoutEffect(() => {
    // A remote has no Tab key.
    if (call?.type === "keydown") button.current?.focus();
    const timer = setTimeout(() => setCall(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [call]);

  if (!always && !call) return null;
  return (
    <button type="button" class="text-button" onClick={toggleCodeHidden} ref={button}>
      {codeHidden.value ? "Show code" : "Hide code"}
    </button>
  );
}
