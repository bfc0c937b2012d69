// Where a list can be read in several ways: one question, with each answer shown as what it would make.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import deckWords from "#words/deck";
import words from "#words/deck-reading";
import type { OpenFile, Version } from "../../decks/reader/file.ts";
import type { Question as Asked } from "../../decks/reader/list.ts";
import type { Choices } from "../../decks/reader/table.ts";
import { Button } from "../../ui/buttons.tsx";
import styles from "./question.module.css";

export function ListQuestion({ question, onAnswer }: { question: Asked; onAnswer(choices: Choices): void }) {
  function labelOf({ separator, cutsAtEvery, isMarkup, columns }: Choices, place: number): ComponentChildren {
    if (separator) return words[separator];
    if (cutsAtEvery !== undefined) return cutsAtEvery ? words.everyOneCuts : words.somePunctuate;
    if (isMarkup !== undefined) return isMarkup ? words.withoutMarkup : words.asWritten;
    if (!columns) return place === 0 ? words.topIsPair : words.topIsHeadings;
    return (
      <bdi translate={false}>
        {columns.map((at) => question.names[at] || words.column({ place: at + 1 })).join(" · ")}
      </bdi>
    );
  }

  return (
    <Question title={words[`ask-${question.about}`]}>
      {question.answers.map(({ choices, pairs }, place) => (
        <Answer key={JSON.stringify(choices)} label={labelOf(choices, place)} onChoose={() => onAnswer(choices)}>
          {pairs.map((pair, at) => (
            <span key={at} class={styles.pair} translate={false}>
              <bdi>{pair[0]}</bdi> <bdi>{pair[1]}</bdi>{" "}
            </span>
          ))}
        </Answer>
      ))}
    </Question>
  );
}

interface VersionQuestionProps {
  file: OpenFile;
  onChoose(version: Version): void;
  onCancel(): void;
}

export function VersionQuestion({ file, onChoose, onCancel }: VersionQuestionProps) {
  return (
    <Question title={words[`ask-${file.by}`]}>
      {file.versions.map((version, place) => (
        <Answer
          key={place}
          label={version.name ? <bdi translate={false}>{version.name}</bdi> : words.allSheets}
          onChoose={() => onChoose(version)}
        >
          {version.name &&
            version.lines.map((line, at) => (
              <bdi key={at} class={styles.line} translate={false}>
                {line}{" "}
              </bdi>
            ))}
        </Answer>
      ))}
      <Button look="text-button" onClick={() => onCancel()}>
        {deckWords.cancel}
      </Button>
    </Question>
  );
}

function Question({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class={clsx("stack", styles.root)} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function Answer(props: { label: ComponentChildren; onChoose(): void; children: ComponentChildren }) {
  return (
    <Button look={clsx("button", styles.answer)} onClick={props.onChoose}>
      <small>{props.label}</small> {props.children}
    </Button>
  );
}
