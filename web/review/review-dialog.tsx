import type { ComponentChildren } from "preact";
import { Dialog } from "../components/dialog.tsx";
import "./review.css";

/** A dialog with room for a review's two columns. */
export function ReviewDialog({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  return (
    <div class="review-dialog">
      <Dialog title="How it went" onClose={onClose}>
        {children}
      </Dialog>
    </div>
  );
}
