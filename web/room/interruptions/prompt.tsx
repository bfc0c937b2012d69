import { clsx } from "clsx";
import { type ComponentChildren, createPortal } from "preact";
import { Button } from "../../ui/buttons.tsx";
import { footOfDialog } from "../../ui/dialog.tsx";
import styles from "./prompt.module.css";

interface PromptProps {
  says: ComponentChildren;
  urgent?: boolean;
  /** The prompt's buttons. */
  children?: ComponentChildren;
}

/** A sentence that stays until it is dealt with, and leaves the rest of the screen in use. An open dialog shows it at its foot. */
export function Prompt({ says, urgent, children }: PromptProps) {
  const foot = footOfDialog();
  const prompt = (
    <div class={clsx(styles.root, urgent && styles.urgent)}>
      <p role="alert">{says}</p>
      {children && <div class={styles.actions}>{children}</div>}
    </div>
  );
  return foot ? createPortal(prompt, foot) : prompt;
}

export function PromptButton({
  yes,
  onClick,
  children,
}: {
  yes?: boolean;
  onClick(): void;
  children: ComponentChildren;
}) {
  return (
    <Button look={clsx("button small", styles.action, yes && styles.yes)} onClick={onClick}>
      {children}
    </Button>
  );
}
