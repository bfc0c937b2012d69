import { clsx } from "clsx";
import styles from "./file-button.module.css";

interface FileButtonProps {
  label: string;
  look?: string;
  /** Several files may be chosen at once, of these types. */
  several?: string;
  onFile(file: File, ...more: File[]): Promise<void>;
}

/** A button that opens the browser's file picker. */
export function FileButton({ label, look = "button", several, onFile }: FileButtonProps) {
  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file, ...more] = input.files ?? [];
    if (file) await onFile(file, ...more);
    // The field is emptied so that choosing the same file again is noticed.
    input.value = "";
  }

  return (
    <label class={clsx(look, styles.root)}>
      {label}
      <input class="visually-hidden" type="file" multiple={Boolean(several)} accept={several} onChange={open} />
    </label>
  );
}
