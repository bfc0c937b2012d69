// What may stand between the sides of a line, and which of those fit a list.

export const SEPARATORS = [
  "tab",
  "semicolon",
  "bar",
  "equals",
  "arrow",
  "dash",
  "mixed",
  "comma",
  "colon",
  "space",
  "sign",
  "lines",
  "none",
] as const;

export type Separator = (typeof SEPARATORS)[number];

/** The separators that programs write, with quotes round a cell that holds one. */
export const DELIMITERS: Partial<Record<Separator, string>> = { tab: "\t", semicolon: ";", bar: "|", comma: "," };

const LATIN = String.raw`\p{sc=Latin}`;
const NOT_LATIN = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Common}]`;
const changeOfScript = (from: string, to: string) =>
  new RegExp(String.raw`^((?=${from})(?:(?!${to}).)*?(?!${to})[\p{L}\p{M}.!?)\]）。]) ?(?=${to})`, "u");

const EQUALS = [/\s=\s/, /＝/, /([^<>!=])=(?![=>])/];
const ARROW = [/→|\s[-=]>\s/];
const DASH = [/\s[-–—－]\s/, /—+/, /[-–]\s/];

/**
 * How each is written. A `plain` spelling is seldom anything but a separator, and a `weak` one is as often punctuation.
 * One that is `asked` about is never taken without a question. What a pattern captures stays on the first side.
 */
const SPELLINGS: Record<Separator, { plain?: RegExp[]; weak?: RegExp[]; asked?: RegExp[] }> = {
  tab: { plain: [/\t/] },
  semicolon: { plain: [/;(?! )| ;/], weak: [/^("[^"]*"|[^;；؛]*)[;；؛]/] },
  bar: { plain: [/\|/], weak: [/｜/] },
  equals: { plain: EQUALS },
  arrow: { plain: ARROW },
  dash: { plain: DASH, weak: [/\s[-–－]/, /(\D)[-–－]/] },
  mixed: { plain: [...EQUALS, ...ARROW, ...DASH] },
  comma: { plain: [/,(?! )/], weak: [/^("[^"]*"|[^,，、،]*)[,，、،]/] },
  colon: { plain: [/:{2,3}/, /:\s|：/], weak: [/(\D):/] },
  space: {
    weak: [/([^\s,;]) {2,}|\u3000/, changeOfScript(LATIN, NOT_LATIN), changeOfScript(NOT_LATIN, LATIN)],
    asked: [/ +/],
  },
  sign: { asked: [/[/#~_\\>]+/] },
  lines: {},
  none: {},
};

/** A spelling that cuts this share of the lines that the best one cuts fits the list as well. */
const AS_GOOD = 0.8;

/** The two sides of a line, and the pattern that cut it: the first of these that leaves something on each. */
export function cutOnce(line: string, patterns: RegExp[]): { sides: [string, string]; by: RegExp } | undefined {
  // The dash of a sum is its minus sign.
  const isSum = /^[\d\s.,+×÷*/()–—−-]+=/.test(line);
  for (const by of isSum ? patterns.filter((pattern) => !pattern.test("a - b")) : patterns) {
    const found = by.exec(line);
    if (!found) continue;
    const [first, second] = [line.slice(0, found.index) + (found[1] ?? ""), line.slice(found.index + found[0].length)];
    if (first.trim() && second.trim()) return { sides: [first.trim(), second.trim()], by };
  }
  return undefined;
}

const countCut = (lines: string[], patterns: RegExp[]) => lines.filter((line) => cutOnce(line, patterns)).length;
const plainOf = (separator: Separator) => SPELLINGS[separator].plain ?? [];

/** The start of a text as lines to judge it by, without empty cells at their ends, or what is inside quotes. */
export function sampleOf(text: string): string[] {
  return text
    .slice(0, 100_000)
    .replace(/(^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"(?=[\t,;|，]|$)/gm, "$1x")
    .split("\n")
    .map((line) => line.slice(0, 1000).replace(/^[\s,;|]+|[\s,;|]+$/g, ""))
    .filter(Boolean)
    .slice(0, 300);
}

/** The patterns by which this separator cuts this list. Its weak spellings count only if the list needs them. */
export function spellingsIn(lines: string[], separator: Separator): { patterns: RegExp[]; weak: RegExp[] } {
  const { plain = [], weak: known = [], asked = [] } = SPELLINGS[separator];
  const all = countCut(lines, [...plain, ...known]);
  // Only a delimiter's plain spelling keeps the lines of a quoted cell together, so half is enough for it.
  const isWeak = countCut(lines, plain) < (DELIMITERS[separator] ? 0.5 : AS_GOOD) * all;
  const weak = [...(isWeak ? known : []), ...(all * 2 < lines.length ? asked : [])];
  return { patterns: DELIMITERS[separator] && isWeak ? weak : [...plain, ...weak], weak };
}

/** The separators that cut most of the lines: a tab, or else those in a plain spelling, or else those in a weak one. */
export function fittingSeparators(lines: string[]): Separator[] {
  const counted = (patternsOf: typeof plainOf) =>
    SEPARATORS.map((separator) => ({ separator, count: countCut(lines, patternsOf(separator)) }));
  const plain = counted(plainOf);
  const weak = counted((separator) => [...plainOf(separator), ...(SPELLINGS[separator].weak ?? [])]);
  const half = Math.max(1, lines.length / 2);
  if (countCut(lines, plainOf("tab")) >= half) return ["tab"];
  // A line with another sign may be a title, so a mixture does not outdo the sign that most lines have.
  const most = Math.max(...weak.map(({ separator, count }) => (separator === "mixed" ? 0 : count)));
  const fitting = [plain, weak].map((rank) => rank.filter(({ count }) => count >= Math.max(half, AS_GOOD * most)));
  const best = (fitting.find((rank) => rank.length > 0) ?? []).sort((one, other) => other.count - one.count);
  return best.flatMap(({ separator, count }) => (separator === "mixed" && count <= most ? [] : separator));
}

/** The ways to read lines that no separator fits: as twins, or as pairs after all. */
export function lastResorts(lines: string[]): Separator[] {
  const hasWords = lines.some((line) => /\p{L}{2}/u.test(line));
  return [
    "none",
    ...SEPARATORS.filter((separator) => countCut(lines, plainOf(separator)) > 0),
    ...SEPARATORS.filter((separator) => countCut(lines, SPELLINGS[separator].asked ?? []) * 2 > lines.length),
    ...(hasWords && lines.length >= 6 ? (["lines"] as const) : []),
  ];
}
