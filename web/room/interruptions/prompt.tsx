import type { ComponentChildren } from "preact";

interface PromptProps {
  says: ComponentChildren;
  urgent?: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A sentence that stays until it is dealt with, and leaves the rest of the screen in use. */
export function Prompt({ says, urgent, children }: PromptProps) {
  return (
    <div class={urgent ? "slip urgent" : "slip"}>
      <p role="alert">{says}</p>
      {children && <div class="slip-actions">{children}</div>}
    </div>
  );
}
