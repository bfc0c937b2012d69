import * as words from "#words/spare-copy";
import { hasPhotos } from "../../../src/games/artwork.ts";
import { useKeptDecks } from "../../decks/store.ts";
import { hasSaidYes, pageNotes, spareStatus } from "../../device/spare-status.ts";
import { deleteSpareCopy, isBehind } from "../../kept/spare-copy.ts";
import { keepSpareCopy } from "../../kept/spare-offer.tsx";
import { Button } from "../../ui/buttons.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";

/** How the spare copy stands, and the switch that makes or deletes it. */
export function SpareSwitch() {
  const [, wait] = useWait();
  const remove = () => wait(deleteSpareCopy, (isDeleted) => showToast(isDeleted ? words.removed : words.notRemoved));
  const isOn = hasSaidYes();
  const hasAnyPhotos = useKeptDecks()?.some(({ deck }) => hasPhotos(deck));
  return (
    <>
      <h2>{words.title}</h2>
      <p class="quiet">{describeSpareCopy()}</p>
      {hasAnyPhotos && <p class="quiet">{words.noPhotos}</p>}
      {(isOn || !pageNotes("off")) && (
        <Button onClick={isOn ? remove : keepSpareCopy}>{isOn ? words.remove : words.yes}</Button>
      )}
    </>
  );
}

function describeSpareCopy(): string {
  const status = spareStatus();
  if (pageNotes("off")) return words.off;
  if (status.stage === "wanted") return words.notYet;
  if (status.stage !== "kept") return words.none;
  if (isBehind.value) return words.behind;
  return status.isPartial ? words.partial : words.kept;
}
