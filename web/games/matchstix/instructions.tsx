import { clsx } from "clsx";
import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import { type Matchstix, VERSIONS } from "../../../src/games/matchstix/types.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Button } from "../../ui/buttons.tsx";
import { VERSION_NAMES } from "./commentary.ts";
import { LazyLesson } from "./lesson-offer.tsx";
import { EXAMPLES, VersionRules } from "./rules.tsx";
import styles from "./instructions.module.css";

export function Instructions({ view }: { view: GameView<Matchstix> | null }) {
  return (
    <Basics>
      {(view?.goal ? [] : view ? [view.version] : VERSIONS).map((version) => (
        <div key={version}>
          <h3>{VERSION_NAMES[version]}</h3>
          <VersionRules version={version} isOpen={view?.open} />
        </div>
      ))}
    </Basics>
  );
}

/** How to move and match, around the rules of a version or of a puzzle. */
export function Basics({ children }: { children: ComponentChildren }) {
  const [learning, setLearning] = useState(false);
  return (
    <div class={clsx("stack", styles.root)}>
      <div class={styles.examples}>
        {EXAMPLES.map(({ Pictures, rule }, index) => (
          <Fragment key={index}>
            <Pictures />
            <p>{rule()}</p>
          </Fragment>
        ))}
      </div>
      <Button onClick={() => setLearning(true)}>{words.tryLesson}</Button>
      {children}
      <p class="quiet">{words.howToHandle}</p>
      <p class="quiet">{words.howToHandleCards}</p>
      {learning && <LazyLesson onClose={() => setLearning(false)} />}
    </div>
  );
}
