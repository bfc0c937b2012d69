import { clsx } from "clsx";
import styles from "./file-button.module.css";

interface FileButtonProps {
  label: string;
  look?: string;
  onFile(file: File): Promise<void>;
}

/** A button that opens the browser's file picker. */
export function FileButton({ label, look = "button", onFile }: FileButtonProps) {
  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // The field is emptied so that choosing the same file again is noticed.
    input.value = "";
  }

  return (
    <label class={clsx(look, styles.root)}>
      {label}
      <input class="visually-hidden" type="file" onChange={open} />
    </label>
  );
}
