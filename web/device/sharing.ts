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
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", onCopy);
    getSelection()?.removeAllRanges();
    return copied;
  }
}
