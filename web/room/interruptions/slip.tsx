import type { ComponentChildren } from "preact";

interface SlipProps {
  says: ComponentChildren;
  urgent?: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A sentence that stays until it is dealt with, and leaves the rest of the screen in use. */
export function Slip({ says, urgent, children }: SlipProps) {
  return (
    <div class={urgent ? "slip urgent" : "slip"}>
      <p role="alert">{says}</p>
      {children && <div class="slip-actions">{children}</div>}
    </div>
  );
}
