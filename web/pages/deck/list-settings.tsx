// What holds for a whole list: each side's language, its lessons, and what stands between its sides.

import { useMemo } from "preact/hooks";
import words from "#words/deck-reading";
import { LANGUAGE } from "#words/language";
import { withChoices } from "../../decks/list-draft.ts";
import { languageNamer, NO_LANGUAGE, SIDE_LANGUAGES } from "../../decks/reader/languages.ts";
import { LESSON_SIZES, standsAlone } from "../../decks/reader/lessons.ts";
import type { List } from "../../decks/reader/list.ts";
import { SEPARATORS } from "../../decks/reader/separators.ts";
import type { LessonRule } from "../../decks/reader/table.ts";
import type { ListProps } from "./list-view.tsx";
import { type Option, Select } from "./select.tsx";

const MOST_COLUMNS_OFFERED = 50;

export function ListSettings({ draft, list, change }: ListProps) {
  const { languages, lessonRule } = list;
  const { separator } = list.table.choices;
  const languageOptions = useMemo(() => languageOptionsWith(languages), languages);
  const lessonOptions = lessonOptionsOf(list);
  return (
    <div class="row">
      {([0, 1] as const).map((side) => (
        <Select
          key={side}
          label={side ? words.secondLanguage : words.firstLanguage}
          value={languages[side]}
          options={languageOptions}
          isTyped
          onChange={(tag) =>
            change(withChoices(draft, { languages: side ? [languages[0], tag] : [tag, languages[1]] }))
          }
        />
      ))}
      {lessonOptions.length > 1 && (
        <Select
          label={words.lessons}
          value={lessonRule}
          options={lessonOptions}
          isTyped
          onChange={(lessons) => change(withChoices(draft, { lessons }))}
        />
      )}
      {!draft.table && separator && (
        <Select
          label={words.separator}
          value={separator}
          options={SEPARATORS.map((one) => [one, words[one]])}
          onChange={(one) => change({ ...draft, choices: { separator: one } })}
        />
      )}
    </div>
  );
}

function languageOptionsWith(chosen: string[]): Option<string>[] {
  const nameOf = languageNamer(LANGUAGE);
  const tags = [...new Set([...SIDE_LANGUAGES, ...chosen])].filter((tag) => tag !== NO_LANGUAGE);
  const options = tags.map((tag): Option<string> => [tag, nameOf(tag)]);
  const { compare } = new Intl.Collator(LANGUAGE);
  return [[NO_LANGUAGE, words.noLanguage], ...options.sort(([, one], [, other]) => compare(one, other))];
}

function lessonOptionsOf({ allColumns, columns, names, entries, deck, lessonRule: rule }: List): Option<LessonRule>[] {
  const spare = allColumns.filter((column) => !columns.includes(column)).slice(0, MOST_COLUMNS_OFFERED);
  const hasSections = rule.by === "sections" || entries.slice(1).some(standsAlone);
  const sizes = LESSON_SIZES.filter((size) => size < deck.pairs.length || (rule.by === "size" && rule.size === size));
  return [
    [{ by: "nothing" }, words.noLessons],
    ...[...new Set(rule.by === "column" ? [...spare, rule.column] : spare)].map(
      (column): Option<LessonRule> => [{ by: "column", column }, names[column] || words.column({ place: column + 1 })],
    ),
    ...(hasSections ? [[{ by: "sections" }, words.bySections] as Option<LessonRule>] : []),
    ...sizes.map((size): Option<LessonRule> => [{ by: "size", size }, words.bySize({ size })]),
  ];
}
