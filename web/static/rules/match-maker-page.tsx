import { clsx } from "clsx";
import { makeCards } from "#words/home";
import levelNames from "#words/levels";
import * as rules from "#words/match-maker";
import * as levels from "#words/match-maker-options";
import * as words from "#words/rules";
import { BOARDS, LEVELS, type Level } from "../../../src/games/match-maker/board.ts";
import { Card } from "../../games/match-maker/card.tsx";
import { Section } from "../document.tsx";
import { Aside, rulesPage } from "./rules-page.tsx";
import styles from "./match-maker-page.module.css";

export const matchMakerRules = rulesPage({
  game: "match-maker",
  setUp: words.matchMakerSetUp,
  steps: [
    { pictures: cards(["red star", undefined]), rule: rules.howToFlip() },
    { pictures: cards(["red star", "red star"]), rule: rules.howToMatch() },
    { pictures: cards(["yellow duck", "blue boat"]), rule: rules.howToMiss() },
  ],
  more: (
    <>
      <Aside>
        <b>{rules.howToWin}</b> {rules.howTheClockWorks}
      </Aside>
      <Section title={words.levels}>
        <div class={styles.root}>
          {LEVELS.map((level) => (
            <LevelPanel key={level} level={level} />
          ))}
        </div>
      </Section>
    </>
  ),
  questions: [
    { summary: words.askChild, content: words.answerChild },
    {
      summary: words.askOwnWords,
      content: (
        <>
          <p>{words.answerOwnWords}</p>
          <a class="text-button" href="/deck">
            {makeCards}
          </a>
        </>
      ),
    },
  ],
});

/** One with no picture is face down. */
function cards(pictures: (string | undefined)[]) {
  return pictures.map((picture, index) => (
    <span key={index} class={styles.card}>
      <Card look={picture ? "up" : "down"} face={picture ? { picture } : undefined} />
    </span>
  ));
}

function LevelPanel({ level }: { level: Level }) {
  const { columns, rows, secondsToFlip } = BOARDS[level];
  return (
    <div class={clsx("panel", styles.level)}>
      <div class={styles.board}>
        {Array.from({ length: rows }, (_, row) => (
          <div key={row}>{cards(Array(columns).fill(undefined))}</div>
        ))}
      </div>
      <h3>{levelNames[level]}</h3>
      <p>{levels.levelHint({ pairs: (columns * rows) / 2, columns, rows })}</p>
      <p class="quiet">{level === "tiny" ? levels.noClockHint : levels.clockHint({ seconds: secondsToFlip })}</p>
    </div>
  );
}
