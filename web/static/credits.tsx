import { clsx } from "clsx";
import * as words from "#words/static";
import licence from "../../LICENSE?raw";
import notices from "../../NOTICES.md?raw";
import { Opening, type StaticPage } from "./document.tsx";
import { Folds } from "./folds.tsx";
import styles from "./credits.module.css";

/** Each section of NOTICES.md names a work, and quotes its licence in a block. */
const WORKS = notices
  .split(/^## /m)
  .slice(1)
  .map((section) => ({ name: section.split(/\r?\n/)[0], text: section.split(/^```.*\r?\n/m)[1] }));

export const credits: StaticPage = {
  name: words.credits,
  title: words.credits,
  description: words.builtOn,
  Content: () => (
    <>
      <Opening title={words.credits}>
        {words.builtOn} {words.ownWork}
      </Opening>
      <Folds
        folds={[{ name: "Matchbox", text: licence }, ...WORKS].map(({ name, text }) => ({
          summary: (
            <bdi lang="en" translate={false}>
              {name}
            </bdi>
          ),
          content: (
            <div class={clsx("stack", styles.root)} lang="en" dir="ltr" translate={false}>
              {text?.split(/\n\s*\n/).map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </div>
          ),
        }))}
      />
    </>
  ),
};
