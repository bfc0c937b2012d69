import { useState } from "preact/hooks";
import * as words from "#words/ui";
import { copyText, offerShareSheet } from "../device/sharing.ts";
import { Button } from "./buttons.tsx";
import { showToast } from "./toast.tsx";
import styles from "./share-button.module.css";

interface ShareButtonProps {
  label: string;
  look: string;
  content: { url: string } | { text: string };
  /** Whether to try the share sheet first. It is the way to share on a phone, and a surprise on a desktop. */
  sheet?: boolean;
  /** What is said once it is copied. */
  copied?: string;
}

/** Uses the first way that this browser allows: the share sheet, the clipboard, or text to copy by hand. */
export function ShareButton({
  label,
  look,
  content,
  sheet = matchMedia("(pointer: coarse)").matches,
  copied = words.copied,
}: ShareButtonProps) {
  const [byHand, setByHand] = useState(false);
  const text = "url" in content ? content.url : content.text;

  async function share(): Promise<void> {
    if (sheet && (await offerShareSheet(content))) return;
    if (await copyText(text)) showToast(copied);
    else setByHand(true);
  }

  return byHand ? (
    <label class={styles.copyByHand}>
      {words.copyByHand}
      <textarea
        class="field"
        dir="auto"
        readOnly
        rows={3}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  ) : (
    <Button look={look} onClick={share}>
      {label}
    </Button>
  );
}
