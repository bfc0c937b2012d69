import { useState } from "preact/hooks";
import * as words from "#words/share";
import { copyText } from "../device/sharing.ts";
import { Button } from "./buttons.tsx";
import { showToast } from "./toast.tsx";

interface ShareButtonProps {
  label: string;
  look: string;
  content: { url: string } | { text: string };
}

/** Uses the first way that this browser allows: a phone's share sheet, the clipboard, or text to copy by hand. */
export function ShareButton({ label, look, content }: ShareButtonProps) {
  const [byHand, setByHand] = useState(false);
  const text = "url" in content ? content.url : content.text;

  async function share(): Promise<void> {
    if (await offerShareSheet(content)) return;
    if (await copyText(text)) showToast(words.copied);
    else setByHand(true);
  }

  if (!byHand) {
    return (
      <Button look={look} onClick={share}>
        {label}
      </Button>
    );
  }
  return (
    <label class="copy-by-hand">
      {words.copyByHand}
      <textarea class="field" readOnly rows={3} value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

/** Whether the sheet opened. Closing it without sharing is a choice, and needs no second way. */
async function offerShareSheet(content: ShareData): Promise<boolean> {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share(content).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}
