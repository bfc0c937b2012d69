import fc from "fast-check";
import { expect, test } from "vitest";
import { codeInUrl, readRoomCode, withoutTail } from "../../src/protocol/room-code.ts";
import { anyText } from "./arbitrary.ts";

const always = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 1000 });
const code = fc.stringMatching(/^[BCDFGHJKLMNPQRSTVWXZ]{5}$/);

test("a code is read in either case and width, among spaces and dashes", () => {
  const fullWidth = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);
  const form = fc.constantFrom(String, fullWidth, (letter) => letter.toLowerCase());
  const gap = fc.constantFrom("", "", " ", "-", "\u2013", "\u3000", "\u00a0", "\n");
  always(code, fc.array(fc.tuple(gap, form, gap), { minLength: 5, maxLength: 5 }), (meant, ways) => {
    const typed = ways.map(([before, write, after], index) => before + write(meant[index]) + after).join("");
    expect(readRoomCode(typed)).toBe(meant);
  });
});

test("a code is read from a pasted link", () => {
  const ending = fc.constantFrom("", "/", "?from=chat", "#top", " see you there");
  always(code, fc.domain(), fc.constantFrom("join", "watch"), ending, (meant, site, page, rest) => {
    expect(readRoomCode(`https://${site}/${page}/${meant}${rest}`)).toBe(meant);
  });
});

test("a code with a letter too many, a letter too few or a vowel is no code", () => {
  always(code, (meant) => {
    for (const typed of [`${meant}B`, meant.slice(1), `A${meant.slice(1)}`]) expect(readRoomCode(typed)).toBeNull();
  });
});

test("arbitrary text gives a well-formed code or none", () => {
  always(anyText, code, anyText, (before, middle, after) => {
    expect(readRoomCode(before + middle + after) ?? "none").toMatch(
      /^(?:[BCDFGHJKLMNPQRSTVWXZ]{5}(?:-[BCDFGHJKLMNPQRSTVWXZ]{3})?|none)$/,
    );
  });
});

test("a link's code is read whole, up to whatever follows the link", () => {
  const endings = ["BCDFG7", "BCDFGH", "BCD%20FG", "bcdfg/", "BCDFG?from=chat", "BCDFG. See you!"];
  const codes = endings.map((ending) => readRoomCode(`https://matchbox.test/join/${ending}`));
  expect(codes).toEqual([null, null, "BCDFG", "BCDFG", "BCDFG", "BCDFG"]);
});

const TAILS = [
  ...".,;:!?)]}>\"'*_~|`…»”’。、，！？）」』】،؛؟۔।™🎉",
  ...["...", ").", "/.", ").Bring", "'s", "&quot;", "&utm=1", "?s=1", "#top", "❤️", " see you", "—see you", "\r\n"],
  ...["\u200b", "\u200f.", "\u2069", "\ufeff", "\u00ad", "\u3164", "来玩吧", "で遊ぼう"],
];
const asItMayArrive = (tail) => [tail, encodeURIComponent(tail), encodeURIComponent(encodeURIComponent(tail))];
const IN_A_URL = [...TAILS.flatMap(asItMayArrive), "%", "%E2%80", "%2E", "%29"];

test("a code is read whatever is stuck to the end of it, or of its link", () => {
  for (const start of ["BCDFG", "(https://matchbox.test/join/BCDFG", "Come! matchbox.test/WATCH/bcd-fg"]) {
    expect(TAILS.filter((tail) => readRoomCode(start + tail) !== "BCDFG")).toEqual([]);
  }
  for (const start of [
    "BCDFG",
    "/JOIN/bcdfg",
    "/join/BCD%20FG",
    encodeURIComponent("https://a.test/join/ＢＣＤＦＧ"),
  ]) {
    expect(IN_A_URL.filter((tail) => codeInUrl(start + tail) !== "BCDFG")).toEqual([]);
  }
});

test.each([
  "(BCDFG)",
  "“BCDFG”",
  "「ＢＣＤＦＧ」",
  "*bcd fg*",
  "\u2068BCDFG\u2069",
  "matchbox.test/jo\u200bin/BC\ufeffDFG",
  "https://matchbox.test/join/BCDFG I am in",
  "https://mail.test/out?to=https%3A%2F%2Fmatchbox.test%2Fjoin%2FBCDFG&from=mail",
])("%j holds a code", (typed) => expect(readRoomCode(typed)).toBe("BCDFG"));

test("no tail makes a code out of one that is too long or too short", () => {
  const wrong = ["BCDFGH", "BCDFGA", "BCDFG7", "BCDFGé", "BCDFG%48", "BCDFG\u200bH", "BCD-FG-H", "BCDFG%20H", "BCDF"];
  const paths = wrong.flatMap((start) => ["", ...IN_A_URL].map((tail) => `/join/${start}${tail}`));
  expect(paths.filter((path) => codeInUrl(path) ?? codeInUrl(withoutTail(path)))).toEqual([]);
  expect(["B C D F G H", "BCD FG HJ", "H BCDFG", "(BCDFGH)", "BCD™"].filter(readRoomCode)).toEqual([]);
});

test.each(["/", "/watch", "/Replay", "/daily/match-maker", "/join/BCDFG"])("%s is found under any tail", (path) => {
  expect(["", "/", ...IN_A_URL].filter((tail) => withoutTail(path + tail) !== path)).toEqual([]);
});

test.each(["BCDFG-HJK", "bcdfghjk", "BCDFG HJK", "see https://matchbox.test/join/bcdfg-hjk).", "/present/BCDFG%2DHJK"])(
  "%j holds a long code",
  (typed) => expect(codeInUrl(typed)).toBe("BCDFG-HJK"),
);

test("a long code with a letter too few or too many is no code", () => {
  expect(["BCDFG-HJ", "BCDFGHJ", "BCDFGHJKL"].filter(readRoomCode)).toEqual([]);
});

test("a spaced code is not taken for a tail", () => {
  expect(codeInUrl(withoutTail("/join/BCD%20FG)."))).toBe("BCDFG");
});
