import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoomCode } from "../../src/protocol/room-code.ts";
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
    expect(readRoomCode(before + middle + after) ?? "none").toMatch(/^(?:[BCDFGHJKLMNPQRSTVWXZ]{5}|none)$/);
  });
});

test("a link's code is read whole, up to whatever follows the link", () => {
  const endings = ["BCDFG7", "BCDFGH", "BCD%20FG", "bcdfg/", "BCDFG?from=chat", "BCDFG. See you!"];
  const codes = endings.map((ending) => readRoomCode(`https://matchbox.test/join/${ending}`));
  expect(codes).toEqual([null, null, "BCDFG", "BCDFG", "BCDFG", "BCDFG"]);
});
