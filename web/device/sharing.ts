import { succeeds } from "./succeeds.ts";

/** Returns whether the share sheet opened. Someone who closes it without sharing needs no fallback. */
export async function offerShareSheet(content: ShareData): Promise<boolean> {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

/** Returns whether the text was copied. Plain HTTP has no clipboard API, so it falls back on `execCommand`. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const onCopy = (event: ClipboardEvent) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    // Safari copies only while something is selected.
    getSelection()?.selectAllChildren(document.body);
    document.addEventListener("copy", onCopy);
    let copied = false;
    succeeds(() => {
      copied = document.execCommand("copy");
    });
    document.removeEventListener("copy", onCopy);
    getSelection()?.removeAllRanges();
    return copied;
  }
}
