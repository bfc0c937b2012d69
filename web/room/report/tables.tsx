import { clsx } from "clsx";
import { type ComponentChildren, Fragment } from "preact";
import { takenFor } from "#words/mistakes";
import { misses, outOf } from "#words/race";
import * as words from "#words/report";
import { players as playersTitle } from "#words/room";
import type { Report, ReportLine } from "../../../src/protocol/report.ts";
import { number } from "../../../src/words/grammar.ts";
import { describeMoment } from "../../ui/calendar.ts";
import { readName } from "../../ui/picture.tsx";
import { Name } from "../../ui/players.tsx";
import { describeTime } from "../../ui/stopwatch.ts";
import { facesOf, inOrder, type Order } from "./reading.ts";
import styles from "./tables.module.css";

const MOST_ANSWERS = 3;

/** Unless it `isWide`, what a pair was taken for goes in a second row, since a third column would break words. */
export function HardestTable({ report, most, isWide }: { report: Report; most: number; isWide: boolean }) {
  if (!report.hardest[0]) return null;
  return (
    <table class={styles.root}>
      <caption>{words.hardest}</caption>
      <thead>
        <tr>
          <th scope="col">{words.pair}</th>
          <th scope="col">{words.gotItWrong}</th>
          {isWide && <th scope="col">{takenFor}</th>}
        </tr>
      </thead>
      <tbody>
        {report.hardest.slice(0, most).map((hard) => {
          const { question, answer, chosen } = facesOf(report, hard);
          const answers = <Faces report={report} side={1} faces={chosen.slice(0, MOST_ANSWERS)} />;
          return (
            <Fragment key={hard.pair}>
              <tr>
                <th scope="row">
                  <Faces report={report} side={0} faces={[question]} /> ={" "}
                  <Faces report={report} side={1} faces={[answer]} />
                </th>
                <td>{number(hard.players)}</td>
                {isWide && <td>{answers}</td>}
              </tr>
              {!isWide && (
                <tr class={styles.further}>
                  <td colSpan={2}>
                    <span class="quiet">{takenFor}</span> {answers}
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

interface PlayersTableProps {
  report: Report;
  order: Order;
  onOrder?(order: Order): void;
  /** Each player has one row. Otherwise all but the figures go in a second. */
  isWide: boolean;
}

export function PlayersTable({ report, order, onOrder, isWide }: PlayersTableProps) {
  const { players, goal } = report;
  if (!players[0]) return null;
  const further: [heading: string, cellOf: (line: ReportLine) => ComponentChildren][] = [
    [
      words.best,
      ({ goes = 1, best }) => goes > 1 && best && `${describeTime(best.time, 0)}, ${misses({ count: best.slips })}`,
    ],
    [words.goes, ({ goes = 1 }) => goes > 1 && number(goes)],
    [words.lastPlayed, ({ playedAt }) => playedAt && describeMoment(playedAt)],
    [words.mistakes, (line) => line.mistakes[0] && <Mistakes report={report} line={line} />],
  ];
  const used = further.filter(([, cellOf]) => players.some(cellOf));
  const sorting = (by: Order, label: string) => (
    <th
      scope="col"
      aria-sort={by === order ? (by === "name" || by === "progress" ? "ascending" : "descending") : undefined}
    >
      {onOrder ? (
        <button type="button" class={styles.sort} onClick={() => onOrder(by)}>
          {label}
        </button>
      ) : (
        label
      )}
    </th>
  );

  return (
    <table class={clsx(styles.root, isWide && styles.wide)}>
      <caption>{playersTitle}</caption>
      <thead>
        <tr>
          {sorting("name", words.name)}
          {sorting("progress", words.progress)}
          {sorting("time", words.time)}
          {sorting("misses", words.misses)}
          {isWide &&
            used.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {inOrder(players, order).map((line) => (
          <Fragment key={line.member}>
            <tr>
              <th scope="row">
                <Name>{readName(line)}</Name> {line.helped && <small>{words.helped}</small>}
              </th>
              <td class={clsx(line.time === null && styles.unfinished)}>
                {outOf({ count: line.progress, total: goal })}
              </td>
              <td>{line.time !== null && describeTime(line.time, 0)}</td>
              <td>{number(line.slips)}</td>
              {isWide && used.map(([heading, cellOf]) => <td key={heading}>{cellOf(line)}</td>)}
            </tr>
            {!isWide && used.some(([, cellOf]) => cellOf(line)) && (
              <tr class={styles.further}>
                <td colSpan={4}>
                  {used.map(
                    ([heading, cellOf]) =>
                      cellOf(line) && (
                        <div key={heading}>
                          <span class="quiet">{heading}</span> {cellOf(line)}
                        </div>
                      ),
                  )}
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Mistakes({ report, line }: { report: Report; line: ReportLine }) {
  return (
    <ul class={clsx("plain-list", styles.mistakes)}>
      {line.mistakes.map((mistake) => {
        const { question, chosen } = facesOf(report, mistake);
        return (
          <li key={mistake.pair}>
            <b>
              <Faces report={report} side={0} faces={[question]} />
            </b>{" "}
            ≠ <Faces report={report} side={1} faces={chosen} />
          </li>
        );
      })}
    </ul>
  );
}

function Faces({ report, side, faces }: { report: Report; side: 0 | 1; faces: string[] }) {
  return (
    <bdi translate={false} lang={report.deck?.languages?.[side]}>
      {faces.join(" / ")}
    </bdi>
  );
}
