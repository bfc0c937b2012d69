// What the rules of every game have in common. The rules themselves are the messages that the ? shows.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { passAndPlay, playAlone, todaysPuzzle } from "#words/home";
import { howItEnds } from "#words/race";
import * as words from "#words/rules";
import type { GameId } from "../../../src/games/list.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { Cover } from "../../games/cover.tsx";
import { PUZZLE_PAGES } from "../../games/dailies.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { Section, type StaticPage } from "../document.tsx";
import { type Fold, Folds } from "../folds.tsx";
import styles from "./rules-page.module.css";

interface Rules {
  game: GameId;
  /** How things lie at the start, which a player who opens the ? can see. */
  setUp: string;
  /** Each is two pictures over a sentence. */
  steps: { pictures: ComponentChildren; rule: ComponentChildren }[];
  /** What follows the steps, such as the levels. */
  more: ComponentChildren;
  /** They come before those that any game is asked. */
  questions: Fold[];
}

const QUESTIONS: Fold[] = [
  { summary: words.askAccount, content: words.answerAccount },
  { summary: words.askClass, content: `${words.answerClass({ people: LIMITS.people })} ${howItEnds}` },
  { summary: words.askOneDevice, content: words.answerOneDevice },
  { summary: words.askTv, content: words.answerTv },
  { summary: words.askDropped, content: words.answerDropped },
];

export function rulesPage({ game, setUp, steps, more, questions }: Rules): StaticPage {
  const { title, blurb } = GAME_ENTRIES[game];
  const heading = words.howToPlay({ game: title });
  const Content = () => (
    <>
      <div class={clsx("panel", styles.root)}>
        <Cover game={game} look={styles.cover} />
        <div class="stack">
          <h1>{heading}</h1>
          <p>{blurb}</p>
          <WaysIn game={game} />
        </div>
      </div>
      <Section title={words.theRules}>
        <Aside>{setUp}</Aside>
        <ol class={clsx("plain-list", styles.steps)}>
          {steps.map(({ pictures, rule }, index) => (
            <li key={index} class="panel">
              <div class={styles.pictures} dir="ltr">
                {pictures}
              </div>
              <p>{rule}</p>
            </li>
          ))}
        </ol>
      </Section>
      {more}
      <Section title={words.questions}>
        <Folds folds={[...questions, ...QUESTIONS]} />
      </Section>
      <Section title={words.ready}>
        <div class={clsx("stack", styles.ready)}>
          <WaysIn game={game} />
          <div class="links">
            <a class="text-button" href={`/play/${game}/together`}>
              {passAndPlay}
            </a>
            <a class="text-button" href={PUZZLE_PAGES[game] ?? `/daily/${game}`}>
              {todaysPuzzle}
            </a>
          </div>
        </div>
      </Section>
    </>
  );
  const name = <span translate={false}>{title}</span>;
  return { name, title: heading, description: `${blurb} ${words.description}`, Content };
}

function WaysIn({ game }: { game: GameId }) {
  return (
    <div class={styles.waysIn}>
      <a class="button primary" href="/">
        {words.playWithFriends}
      </a>
      <a class="button" href={`/play/${game}`}>
        {playAlone}
      </a>
    </div>
  );
}

/** A sentence or two that stand on the table, between panels. */
export function Aside({ children }: { children: ComponentChildren }) {
  return <p class={styles.aside}>{children}</p>;
}
