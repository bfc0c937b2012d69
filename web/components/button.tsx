import type { ComponentChildren } from "preact";

interface ButtonProps {
  /** Classes from buttons.css. */
  look?: string;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ look = "button", onClick, children }: ButtonProps) {
  return (
    <button type="button" class={look} onClick={onClick}>
      {children}
    </button>
  );
}
