import { clsx } from "clsx";
import type { ComponentChildren, ComponentType } from "preact";
import { tabTitle } from "#words/app";
import { DIRECTION, LANGUAGE } from "#words/language";
import * as words from "#words/static";
import { language } from "#words/ui";
import { STATIC_PATHS, type StaticPath } from "../../src/protocol/static-pages.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import logo from "../ui/art/logo.svg";
import styles from "./document.module.css";

export interface StaticPage {
  /** What the other pages' links call it. */
  name: ComponentChildren;
  title: string;
  /** For a search engine, and for a link's preview. */
  description: string;
  /** The Content-Security-Policy refuses a `style` attribute, so nothing in it may need one. */
  Content: ComponentType;
}

interface DocumentProps {
  pages: Record<StaticPath, StaticPage>;
  path: StaticPath;
  sheets: string[];
}

/** A whole page. src/edge/static-pages.ts adds the site's own address to its head. */
export function Document({ pages, path, sheets }: DocumentProps) {
  const { title, description, Content } = pages[path];
  return (
    <html lang={LANGUAGE} dir={DIRECTION === "rtl" ? "rtl" : "ltr"}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{tabTitle({ page: title })}</title>
        <meta name="description" content={description} />
        <meta property="og:type" content="article" />
        <meta property="og:site_name" content="Matchbox" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:url" content={path} />
        <meta property="og:image" content="/preview.png" />
        <meta name="twitter:card" content="summary_large_image" />
        <meta name="theme-color" content="#0f3b3f" />
        <meta name="color-scheme" content="dark" />
        <link rel="canonical" href={path} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        {sheets.map((sheet) => (
          <link key={sheet} rel="stylesheet" href={sheet} />
        ))}
      </head>
      <body>
        <div class={styles.root} data-scrolls>
          <header class={styles.header}>
            <a href="/">
              <img src={logo} alt="Matchbox" width="360" height="132" />
            </a>
            <a class="button small" href="/">
              {words.play}
            </a>
          </header>
          <main class={clsx("stack", styles.main)}>
            <Content />
          </main>
          <footer class={styles.footer}>
            <nav aria-label={words.otherPages}>
              {STATIC_PATHS.map((other) => (
                <a key={other} class="text-button" href={other} aria-current={other === path && "page"}>
                  {pages[other].name}
                </a>
              ))}
            </nav>
            <Languages path={path} />
          </footer>
        </div>
      </body>
    </html>
  );
}

function Languages({ path }: { path: StaticPath }) {
  return (
    <nav class={clsx("quiet", styles.languages)} aria-label={language}>
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <a
          key={tag}
          class="text-button"
          href={`${path}?lang=${tag}`}
          hreflang={tag}
          lang={tag}
          translate={false}
          aria-current={tag === LANGUAGE && "page"}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

/** A part of a page, under a heading that stands on the table. */
export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2 class={styles.heading}>{title}</h2>
      {children}
    </section>
  );
}

/** The title of a page that has no picture, and the sentence that sums it up. */
export function Opening({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class={styles.opening}>
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}
