// A word list is opened at /deck, and a row of its table is left out.
import type { Page } from "playwright-core";
import { importFromTests, newPhone, startBrowser } from "../phone.ts";
import { type Result, ratio } from "../report.ts";
import { median } from "../statistics.ts";
import { startMatchbox } from "../workerd.ts";

const ROUNDS = 5;
const [SMALL, LARGE, TOO_LARGE] = [1000, 10_000, 100_000];

export async function lists(): Promise<Result[]> {
  const page = await newPhone(await startBrowser(), await startMatchbox());
  const { rowsOfText, workbookOf } = await importFromTests("web/deck/workbooks.ts");
  const formats: Record<string, (rows: string[][]) => Uint8Array> = {
    CSV: (rows) => Buffer.from(rows.map((cells) => cells.map((cell) => `"${cell}"`).join(",")).join("\r\n")),
    "Anki's HTML": (rows) =>
      Buffer.from(
        ["#separator:tab", "#html:true", `#columns:${rows[0]?.join("\t")}`]
          .concat(rows.slice(1).map((cells) => cells.map((cell) => `<div>${cell}&nbsp;</div>`).join("\t")))
          .join("\n"),
      ),
    workbook: (rows) => workbookOf([{ name: "Words", rows: rowsOfText(rows) }]),
  };

  const results: Result[] = [];
  for (const [format, write] of Object.entries(formats)) {
    const files = [SMALL, LARGE, TOO_LARGE].map((count) => ({
      count,
      bytes: Buffer.from(write(rowsOf(count))),
      opening: [] as number[],
      tapping: [] as number[],
    }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { count, bytes, opening, tapping } of files) {
        await page.goto("/deck");
        const open = () => page.setInputFiles("[type=file]", { name: "words", mimeType: "", buffer: bytes });
        opening.push(await timeUntil(page, count === TOO_LARGE ? "far more than" : pairsIn(count), open));
        if (count === TOO_LARGE) continue;
        const leaveOut = () => page.getByRole("checkbox", { name: "Row 5", exact: true }).click();
        tapping.push(await timeUntil(page, pairsIn(count - 1), leaveOut));
        await page.getByRole("button", { name: "Cancel" }).click();
      }
    }
    const [small, large, tooLarge] = files.map(({ opening }) => median(opening));
    results.push(
      ratio(`10,000 rows to 1,000: ${format}, until its table is drawn`, [large ?? 0, small ?? 0], "ms", 15),
      ratio("The refusal of 100,000 such rows, to reading 10,000", [tooLarge ?? 0, large ?? 0], "ms", 1),
    );
    const [few = 0, many = 0] = files.slice(0, 2).map(({ tapping }) => median(tapping));
    if (format === "CSV") results.push(ratio("10,000 rows to 1,000: a tap in the table", [many, few], "ms"));
  }
  return results;
}

const pairsIn = (count: number) => `${count.toLocaleString("en")} pairs in`;

/** Headings, and then rows with an id, a unit, two sides and an example. */
function rowsOf(count: number): string[][] {
  const spelt = (number: number, letters: string) =>
    `${number}`.replace(/\d/g, (digit) => letters.charAt(Number(digit)));
  const rows = Array.from({ length: count }, (_, at) => {
    const [word, meaning] = [spelt(1e6 + at, "tranesiolu"), spelt(1e6 + at * 7, "словарнику")];
    return [
      `${at}`,
      `${1 + Math.floor(at / 50)}`,
      word,
      `${meaning}, ${spelt(at, "абвгдежзик")}`,
      `Say ${word} once more.`,
    ];
  });
  return [["Id", "Unit", "Word", "Meaning", "Example"], ...rows];
}

/** In the page's own time: from the event that `act` causes until the frame after the one that has these words. */
async function timeUntil(page: Page, words: string, act: () => Promise<void>): Promise<number> {
  await page.locator("[type=file]").waitFor({ state: "attached" });
  const timer = await page.evaluateHandle((wanted) => {
    const time = new Promise<number>((resolve) => {
      let start = 0;
      addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
      const observer = new MutationObserver(() => {
        if (!document.body.textContent?.includes(wanted)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    });
    return { time };
  }, words);
  await act();
  return timer.evaluate(({ time }) => time);
}
