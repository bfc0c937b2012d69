import { succeeds } from "./succeeds.ts";

/** Whether the sheet opened. Closing it without sharing is a choice, and needs no second way. */
export async function offerShareSheet(content: ShareData): Promise<boolean> {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

/** Whether the text was copied. Plain HTTP has no clipboard API, and gets the old way. */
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
