import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/ui";
import logo from "./art/logo.svg";
import { Link } from "./buttons.tsx";
import { useWindowKeys } from "./hooks.ts";
import styles from "./page.module.css";

/** A screen's heading. It takes the focus that the screen before left behind, so that a screen reader says it. */
export function Heading({ look, children }: { look?: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 class={look} tabIndex={-1} ref={heading}>
      {children}
    </h1>
  );
}

export function Logo({ look }: { look?: string }) {
  return <img class={clsx(styles.logo, look)} src={logo} alt="Matchbox" width="360" height="132" />;
}

interface PageProps {
  look?: string;
  /** The page is seen on a TV, where a name has one line. */
  sofa?: boolean;
  /** A page with a header of its own has its <main> inside. */
  as?: "main" | "div";
  children: ComponentChildren;
}

/** A screen that scrolls. */
export function Page({ look, sofa, as: Tag = "main", children }: PageProps) {
  return (
    <Tag class={clsx(styles.root, look)} data-scrolls data-sofa={sofa}>
      {children}
    </Tag>
  );
}

/** The logo over a single label. */
export function MessagePage({ children }: { children: ComponentChildren }) {
  return (
    <Page>
      <div class={styles.centred}>
        <Logo look={styles.messageLogo} />
        <div class={clsx("panel stack", styles.message)}>{children}</div>
      </div>
    </Page>
  );
}

/** The screen for a wait. It fades in late, so that a short wait shows nothing. */
export function Loading({ children }: { children?: ComponentChildren }) {
  useWindowKeys(stepByRemote);
  return (
    <Page>
      <div class={clsx("stack", styles.centred, styles.loading)}>
        <h1>{words.oneMoment}</h1>
        {children}
      </div>
    </Page>
  );
}

interface DeadEndProps {
  title: string;
  /** What happened. */
  children: ComponentChildren;
  /** The next step, if there is a better one than going home. */
  action?: ComponentChildren;
}

export function DeadEnd({ title, children, action }: DeadEndProps) {
  useWindowKeys(stepByRemote);
  return (
    <MessagePage>
      <Heading>{title}</Heading>
      <p>{children}</p>
      {action}
      <Link to="/" look={action ? "text-button" : "button primary"}>
        {words.goHome}
      </Link>
    </MessagePage>
  );
}

/** A TV's remote has no Tab key, so its arrows go round a page's few controls, and OK finds the first. */
export function stepByRemote(event: KeyboardEvent, among = "main a,main button"): void {
  const { key } = event;
  const controls = [...document.querySelectorAll<HTMLElement>(among)];
  const at = controls.indexOf(document.activeElement as HTMLElement);
  if (!/^Arrow/.test(key) && (key !== "Enter" || at >= 0)) return;
  event.preventDefault();
  const step = at >= 0 && /Up|Left/.test(key) ? controls.length - 1 : 1;
  controls[(at + step) % controls.length]?.focus();
}
