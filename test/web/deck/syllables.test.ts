import fc from "fast-check";
import { expect, test } from "vitest";
import { withSoftHyphens } from "../../../web/games/match-maker/deck/syllables.ts";

test.for([
  "das Eich-hörn-chen",
  "Streich-holz-schäch-tel-chen",
  "Ge-schwin-dig-keits-be-gren-zung",
  "la bi-blio-teca",
  "биб-лио-тека",
  "little words",
  "お誕生日おめでとうございます",
  "المستشفيات",
])("a face may take hyphens as in %s", (hyphenated) => {
  expect(withSoftHyphens(hyphenated.replaceAll("-", "")).replaceAll("\u00ad", "-")).toBe(hyphenated);
});

test("a face's syllables are the whole face", () => {
  const face = fc.string({ unit: fc.constantFrom(..."aeöschtrl -я犬🐙"), maxLength: 40, size: "max" });
  fc.assert(
    fc.property(face, (text) => withSoftHyphens(text).replaceAll("\u00ad", "") === text),
    { seed: 17 },
  );
});
