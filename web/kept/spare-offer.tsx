import { clsx } from "clsx";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/spare-copy";
import {
  hasSaidYes,
  noteOfferShown,
  setSpareStatus,
  shouldOfferSpareCopy,
  spareStatus,
  wasOfferShown,
} from "../device/spare-status.ts";
import { Button } from "../ui/buttons.tsx";
import { StrayTapShield } from "../ui/stray-taps.tsx";
import { showToast } from "../ui/toast.tsx";
import styles from "./spare-offer.module.css";

/**
 * For a screen on which someone has something to lose. The question is put on the first where it comes into view. Later
 * ones have only a `link` that opens it, and either answer ends it everywhere. A room's key cannot be had again, so the
 * question that `isForKey` is always put.
 */
export function SpareOffer({ link = true, isForKey = false }: { link?: boolean; isForKey?: boolean }) {
  const [isPut] = useState(() => isForKey || !wasOfferShown());
  const [wasOpened, setWasOpened] = useState(false);
  if (!shouldOfferSpareCopy()) return null;
  if (isPut || wasOpened)
    return <Question text={isForKey ? words.keyQuestion : words.question} takesFocus={wasOpened} />;
  return link ? (
    <Button look={clsx("text-button", styles.link)} onClick={() => setWasOpened(true)}>
      {words.title}
    </Button>
  ) : null;
}

function Question({ text, takesFocus }: { text: string; takesFocus: boolean }) {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.some(({ intersectionRatio }) => intersectionRatio >= 0.5) && noteOfferShown(),
      { threshold: 0.5 },
    );
    if (root.current) observer.observe(root.current);
    // The link that had the focus is gone.
    if (takesFocus) root.current?.focus();
    return () => observer.disconnect();
  }, []);
  return (
    <aside ref={root} tabIndex={-1} class={clsx("stack", styles.root)} aria-label={words.title}>
      <p>{text}</p>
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
