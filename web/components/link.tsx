import type { ComponentChildren } from "preact";
import { navigate } from "../navigation.ts";

interface LinkProps {
  to: string;
  /** Classes from buttons.css. */
  look?: string;
  children: ComponentChildren;
}

/** A link to another page of the app, followed without a reload. */
export function Link({ to, look = "text-button", children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a class={look} href={to} onClick={follow}>
      {children}
    </a>
  );
}
