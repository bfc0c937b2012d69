import { clsx } from "clsx";
import type { ComponentChildren, VNode } from "preact";
import { navigate } from "./navigation.ts";

interface ButtonProps {
  /** Classes from buttons.css, and any of the caller's own. */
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

const SPEAKER = "M3 10v4h3l5 4V6l-5 4z";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3q-7 9 0 18 7-9 0-18",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 19.5v.1",
  menu: "M5 7h14M5 12h14M5 17h14",
  plus: "M12 5v14M5 12h14",
  sound: `${SPEAKER}M15 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6m0-6l-6 6`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return <Outline path={PATHS[name]} />;
}

/** An icon that only one screen needs, as a path in a square of 24. */
export function Outline({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName | VNode;
  label: string;
  look?: string;
  onClick(): void;
}

export function IconButton({ icon, label, look, onClick }: IconButtonProps) {
  return (
    <button type="button" class={clsx("icon-button", look)} aria-label={label} title={label} onClick={onClick}>
      {typeof icon === "string" ? <Icon name={icon} /> : icon}
    </button>
  );
}

interface LinkProps {
  to: string;
  /** Classes from buttons.css, and any of the caller's own. */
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
