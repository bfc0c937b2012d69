import * as words from "#words/covered-note";
import { Button } from "../ui/buttons.tsx";

/** A presenter's screen is the whole room's, so it shows what they have yet to check only once they ask. */
export function CoveredNote({ onShow }: { onShow(): void }) {
  return (
    <p class="note">
      <span>{words.everyoneSees}</span>
      <Button look="button small" onClick={onShow}>
        {words.showAnyway}
      </Button>
    </p>
  );
}
