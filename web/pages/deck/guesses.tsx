// How the list was read, and the means to read it another way.

import words from "#words/deck-reading";
import type { Opened, Version } from "../../decks/reader/file.ts";
import { MOST_ROWS_ABOVE } from "../../decks/reader/layout.ts";
import type { Choices, List } from "../../decks/reader/list.ts";
import { filledCells, type Row, SEPARATORS } from "../../decks/reader/rows.ts";
import styles from "./guesses.module.css";

const MOST_COLUMNS_OFFERED = 50;

export type OpenFile = Exclude<Opened, { fault: unknown }>;

interface GuessesProps {
  list: List;
  choices: Choices;
  onChoices(choices: Choices): void;
  /** The last file that was opened, and the version of it that the text began as, if it did. */
  file: OpenFile | null;
  version: Version | undefined;
  onVersion(version: Version): void;
}

export function Guesses({ list, choices, onChoices, file, version, onVersion }: GuessesProps) {
  const { separator, rowsAbove, columns, rows, allColumns } = list;
  const offered = [...new Set([...allColumns.slice(0, MOST_COLUMNS_OFFERED), ...columns])];
  const headings = rows[rowsAbove - 1];
  const named = headings && filledCells(headings).length > 1 ? headings : rows[rowsAbove];
  const columnOptions = offered.map((at): Option<number> => [at, `${at + 1}. ${short(named?.cells[at] ?? "")}`]);
  const unused = allColumns.filter((column) => !columns.includes(column)).length;
  const hasDoubtfulFile = file && file.versions.length > 1 && file.versions[0].name !== "utf-8";

  return (
    <details class={styles.root} open={Boolean(version && hasDoubtfulFile)}>
      <summary>
        <span class="quiet">
          {words[`read-${separator}`]} {rowsAbove > 0 && words.startsAt({ line: rows[rowsAbove]?.line ?? 0 })}{" "}
          {unused > 0 && words.unusedColumns({ count: unused })}
        </span>{" "}
        <u>{words.change}</u>
      </summary>
      <div class="row">
        {file && version && file.versions.length > 1 && (
          <Select
            label={words[file.by]}
            value={version}
            options={file.versions.map((one) => [one, one.name])}
            isTyped
            onChange={onVersion}
          />
        )}
        <Select
          label={words.separator}
          value={separator}
          options={SEPARATORS.map((one) => [one, words[one]])}
          onChange={(separator) => onChoices({ separator })}
        />
        <Select
          label={words.firstPair}
          value={rowsAbove}
          options={rows.slice(0, MOST_ROWS_ABOVE + 1).map((row, above) => [above, sampleOf(row)])}
          isTyped
          onChange={(rowsAbove) => onChoices({ ...choices, rowsAbove })}
        />
        {allColumns.length > 1 &&
          ([0, 1] as const).map((side) => (
            <Select
              key={side}
              label={side ? words.secondColumn : words.firstColumn}
              value={columns[side]}
              options={columnOptions}
              isTyped
              onChange={(at) => onChoices({ ...choices, columns: side ? [columns[0], at] : [at, columns[1]] })}
            />
          ))}
      </div>
    </details>
  );
}

const short = (text: string) => [...text.trim().slice(0, 60)].slice(0, 30).join("");
const sampleOf = (row: Row) => `${row.line}. ${short(filledCells(row).join(" · "))}`;

type Option<Value> = [value: Value, text: string];

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: Option<Value>[];
  /** The options quote the person's own list. */
  isTyped?: boolean;
  onChange(value: Value): void;
}

function Select<Value>({ label, value, options, isTyped, onChange }: SelectProps<Value>) {
  return (
    <label>
      <small>{label}</small>
      <select
        class="field"
        translate={!isTyped}
        value={options.findIndex(([one]) => one === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([, text], place) => (
          <option key={place} value={place}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
