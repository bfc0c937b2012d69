import { clsx } from "clsx";
import * as words from "#words/spare-copy";
import { hasSaidYes, setSpareStatus, shouldOfferSpareCopy, spareStatus } from "../device/spare-status.ts";
import { Button } from "../ui/buttons.tsx";
import { StrayTapShield } from "../ui/stray-taps.tsx";
import { showToast } from "../ui/toast.tsx";
import styles from "./spare-offer.module.css";

/** The question, for a screen on which someone has something to lose. Either answer ends it everywhere. */
export function SpareOffer() {
  if (!shouldOfferSpareCopy()) return null;
  return (
    <aside class={clsx("stack", styles.root)} aria-label={words.title}>
      <p>{words.question}</p>
      <div class={styles.answers}>
        <Button look={clsx("button small", styles.yes)} onClick={keepSpareCopy}>
          {words.yes}
        </Button>
        <Button look="text-button" onClick={() => setSpareStatus({ stage: "declined" })}>
          {words.no}
        </Button>
      </div>
      <StrayTapShield />
    </aside>
  );
}

/** A yes that is given with no network is acted on when there is one. */
export async function keepSpareCopy(): Promise<void> {
  if (hasSaidYes()) return;
  setSpareStatus({ stage: "wanted" });
  // Firefox prompts for this, so it is asked only of someone who has just said that they care.
  navigator.storage?.persist?.().catch(() => {});
  await import("./spare-copy.ts").then(({ updateSpareCopy }) => updateSpareCopy()).catch(() => {});
  const status = spareStatus();
  if (status.stage === "kept") showToast(status.isPartial ? words.partial : words.made);
  else showToast(status.stage === "wanted" ? words.notYet : words.refused);
}
