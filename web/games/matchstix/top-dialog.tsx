import type { ComponentProps } from "preact";
import { Dialog } from "../../ui/dialog.tsx";

/** A dialog that may lie over another. Escape closes this one alone. */
export function TopDialog({ look, ...dialog }: ComponentProps<typeof Dialog> & { look: string }) {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    dialog.onClose();
  }
  return (
    <div class={look} role="none" onKeyDown={onKeyDown}>
      <Dialog {...dialog} />
    </div>
  );
}
