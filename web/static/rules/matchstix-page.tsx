import { clsx } from "clsx";
import * as rules from "#words/matchstix";
import * as words from "#words/rules";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { SEATS, VERSIONS } from "../../../src/games/matchstix/types.ts";
import { VERSION_NAMES } from "../../games/matchstix/commentary.ts";
import { CardFace } from "../../games/matchstix/drawings.tsx";
import { EXAMPLES, VersionRules } from "../../games/matchstix/rules.tsx";
import { LeastSpan } from "../../games/matchstix/shared-scale.ts";
import { Section } from "../document.tsx";
import { Aside, rulesPage } from "./rules-page.tsx";
import styles from "./matchstix-page.module.css";

/** Five sticks in a straight line. */
const LONGEST_FIGURE = 5;

export const matchstixRules = rulesPage({
  game: "matchstix",
  setUp: words.matchstixSetUp,
  steps: EXAMPLES.map(({ Pictures, rule }) => ({ pictures: <Pictures />, rule: rule() })),
  more: (
    <>
      <Section title={words.versions}>
        <div class={styles.root}>
          {VERSIONS.map((version) => (
            <div key={version} class={clsx("panel", styles.version)}>
              <h3>{VERSION_NAMES[version]}</h3>
              <p class="eyebrow">{version === "solitary" ? words.onePlayer : words.players(SEATS)}</p>
              <VersionRules version={version} />
            </div>
          ))}
        </div>
        <Aside>
          <b>{words.canBeOpen}</b> {rules.openHint}
        </Aside>
      </Section>
      <Section title={words.pack}>
        <Aside>{words.aboutPack}</Aside>
        <div class={styles.pack} dir="ltr">
          <LeastSpan.Provider value={LONGEST_FIGURE}>
            {pack().map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </LeastSpan.Provider>
        </div>
      </Section>
    </>
  ),
  questions: [
    { summary: words.askPass, content: words.answerPass },
    { summary: words.askApart, content: words.answerApart },
    { summary: words.askHandling, content: `${rules.howToHandle} ${rules.howToHandleCards}` },
  ],
});
