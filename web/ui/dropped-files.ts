import { useEffect, useRef } from "preact/hooks";

/** Takes files that are dropped or pasted anywhere on the page. After a near miss, the browser would leave to show one. */
export function useDroppedFiles(onFiles: (files: File[]) => void, pastedToo = false): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const take = (event: DragEvent | ClipboardEvent) => {
      const brought = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
      if (!brought?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "dragover") latest.current([...brought.files]);
    };
    const cues = ["dragover", "drop", ...(pastedToo ? ["paste" as const] : [])] as const;
    for (const cue of cues) addEventListener(cue, take);
    return () => {
      for (const cue of cues) removeEventListener(cue, take);
    };
  }, []);
}
