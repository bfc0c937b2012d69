// Markup and encodings need a browser, and are in test/browser/deck-lists.test.ts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { playableDeck } from "../../../src/games/deck-checks.ts";
import { isTooLong } from "../../../web/decks/reader/text.ts";
import { leftOutOf, lines, outcomeOf, PETS, pets, read, word } from "./lists.ts";

const each = (write) => PETS.map(([one, other], at) => write(one, other, at + 1)).join("\n");

test.for([
  ["cells pasted from a spreadsheet", `${pets("\t", "\r\n")}\r\n`],
  ["commas", pets(",")],
  ["commas with spaces and quotes", 'dog, "perro"\nbird, "pájaro"\ncat, gato'],
  ["semicolons", pets(";")],
  ["semicolons between spaces", pets(" ; ")],
  ["bars", pets(" | ")],
  ["dashes of any length", "dog - perro\nbird – pájaro\ncat—gato"],
  ["dashes spaced in any way", "dog- perro\nbird -pájaro\ncat-gato"],
  ["mixed signs", "dog = perro\nbird - pájaro\ncat -> gato"],
  ["a semicolon after each line", `${pets(" - ", ";\n")};`],
  ...[..."-:，、；＝｜：،؛", ": ", "——", "    "].map((sign) => [`“${sign}” between its sides`, pets(sign)]),
  ["commas from several keyboards", "dog，perro\nbird, pájaro\ncat、gato"],
  ["an old Mac's line ends", pets(",", "\r")],
  ["empty rows and columns", `\n,,\n,${pets(",,", ",\n,,,\n\n,")}`],
  ["a million empty rows below it", pets(",") + "\n,,".repeat(1_000_000)],
  ["quotes round everything", `"${pets('","', '"\n"')}"`],
  ["a line that names the separator", `sep=;\n${pets(";")}`],
  ["Word's bullets", each((one, other) => `•\t${one} - ${other}`)],
  ["Word's numbers", each((one, other, at) => `${at}.\t${one} - ${other}`)],
  ["typed numbers", each((one, other, at) => `${at}) ${one}: ${other}`)],
  ["numbers with no space", each((one, other, at) => `${at}、${one}：${other}`)],
  ["boxes to tick", each((one, other) => `- [ ] ${one} :: ${other}`)],
  ["quoted lines", each((one, other) => `> ${one} - ${other}`)],
  ["as many tabs as it takes", each((one, other, at) => one + "\t".repeat(at) + other)],
  ["a chat's bullets", each((one, other) => `- ${one} - ${other}`)],
  ["ids from 21", each((one, other, at) => `${20 + at}\t${one}\t${other}`)],
  ["ids with letters", each((one, other, at) => `w00${at},${one},${other}`)],
  ["dates under a heading", `added\tEnglish\tSpanish\n${each((one, other, at) => `2024-03-0${at}\t${one}\t${other}`)}`],
  ["articles", "dog,der,perro\nbird,die,pájaro\ncat,das,gato"],
  ["numbered days", each((one, other, at) => `Day ${at},${one},${other}`)],
  ["long notes", each((one, other) => `${one}\t${other}\t${one.repeat(500)}`)],
  [
    "readings and examples under headings",
    `word,reading,meaning,example\n${each((a, b) => `${a},/${a}/,${b},my ${a}`)}`,
  ],
  ["headings", `English,Spanish\n${pets(",")}`],
  ["headings that are no languages", `State\tCapital\n${pets("\t")}`],
  ["headings in Polish", `polski;angielski\n${pets(";")}`],
  ["headings as a program writes them", `word_en,wordEs\n${pets(",")}`],
  ["headings that we do not know, over numbers", `Lp.;Zwierzę;Bestia\n${each((a, b, at) => `${at};${a};${b}`)}`],
  ["one heading that we know, among capitals", `Topic,Zwierzę,Bestia\n${each((a, b) => `pets,${a},${b}`)}`],
  ["tags of languages as headings", `pl,tr\n${pets(",")}`],
  ["headings, and a space after each comma", `id, word, meaning\n${each((a, b, at) => `${at}, ${a}, ${b}`)}`],
  ["headings, and two dashes in each row", `Word - IPA - Meaning\n${each((a, b) => `${a} - /${a}/ - ${b}`)}`],
  ["addresses of pictures", `Word,Picture,Bestia\n${each((a, b) => `${a},${a}.png,${b}`)}`],
  ["comments that look like pairs", `# Write: word = meaning\n> Like so: a = b\n${pets(" = ")}`],
  ["a blog's settings, and a table with no border", `---\ntitle: Pets\n---\nfoo | bar\n--- | --:\n${pets(" | ")}`],
  [
    "Markdown tables whose columns differ",
    "| Foo | Bar |\n|-|-|\n| dog | perro |\n\n| Bar | Baz | Qux |\n|-|-|-|\n| pájaro | bird | |\n| gato | cat | |",
  ],
  ["JSON records", JSON.stringify({ pets: PETS.map(([word, meaning], id) => ({ id, word, meaning: [meaning] })) })],
  ["JSON rows", JSON.stringify(PETS, null, 2)],
  ["JSON keys", JSON.stringify(Object.fromEntries(PETS))],
  ["its headings again further down", `Term,Definition\ndog,perro\nTerm,Definition\nbird,pájaro\ncat,gato`],
  ["other headings after a gap", "Term,Definition\ndog,perro\n\nWort,Bedeutung\nbird,pájaro\ncat,gato"],
  ["a title above headings", `Pets;\n\nTerm;Definition\n${pets(";")}`],
  ["a headed column of notes that few rows fill", "Word,Meaning,Notes\ndog,perro\nbird,pájaro,m\ncat,gato"],
  ["a table copied from a chat", `\`\`\`\n| Word | Meaning |\n|---|---|\n| ${pets(" | ", " |\n| ")} |\n\`\`\``],
  ["Quizlet's one line", `${pets(",", ";")};`],
  [
    "Anki's own columns",
    `#separator:tab\n#guid column:1\n#tags column:4\n${each((a, b) => `g${b}\t${a}\t${b}[sound:a.mp3]\tt${a}`)}`,
  ],
  [
    "a first note tagged with a language",
    "#separator:tab\n#tags column:3\ndog\tperro\tspanish\nbird\tpájaro\t\ncat\tgato\t",
  ],
  ["Anki's colons", `#separator:Colon\n${pets(":")}`],
  ["Anki's spaces, named below a comment", `# my cards\n#separator:Space\n${pets(" ")}`],
])("a list with %s gives its pairs, and no question", ([, text]) => {
  const list = read(text);
  expect(outcomeOf(list)).toEqual(PETS);
  expect(leftOutOf(list).filter(([, reason]) => reason !== "heading")).toEqual([]);
});

test.for([
  ["7 × 8 = 56", "7 × 8", "56"],
  ["10 - 3 = 7", "10 - 3", "7"],
  ["007\t1.50", "007", "1.50"],
  ["1.\tMercury", "1.", "Mercury"],
  ["3. Oktober - Unity Day", "3. Oktober", "Unity Day"],
  ["mother-in-law - la suegra, la madre", "mother-in-law", "la suegra, la madre"],
  ['"yes, ""sir""",sí', 'yes, "sir"', "sí"],
  ['"10 - 3",7', "10 - 3", "7"],
  ["<b>\t=1+1", "<b>", "=1+1"],
  ["dog: perro, can", "dog", "perro, can"],
  ["big - grande; gordo", "big", "grande; gordo"],
  ["tide,the daily rise and fall of the sea along a coast", "tide", "the daily rise and fall of the sea along a coast"],
  ["apple 苹果", "apple", "苹果"],
  ["ice cream 冰淇淋", "ice cream", "冰淇淋"],
  ["добрый день good day", "добрый день", "good day"],
  ["كلب - 犬", "كلب", "犬"],
  ["７×８＝５６", "７×８", "５６"],
  ["abandon,放弃；抛弃", "abandon", "放弃；抛弃"],
  ["你好，朋友,hello", "你好，朋友", "hello"],
  ["はい、どうぞ：here you are", "はい、どうぞ", "here you are"],
  ["نعم، شكرا - yes", "نعم، شكرا", "yes"],
  ["{{c1::Rome}} is in Italy", "… is in Italy", "Rome"],
  ["{{c1::Rome::a city}} is in {{c2::Italy}}\t", "… is in …", "Rome, Italy"],
  ["a\t{{c1::Rome}} is here\t\tRoma è qui", "… is here", "Rome"],
  ["🐙", "🐙", "🐙"],
])("lines like `%s` have the faces `%s` and `%s`", ([line, ...pair]) => {
  expect(outcomeOf(read(lines(3, () => line)))).toEqual([pair]);
});

test.for([
  ["English - inglés\nFrench - francés", " - "],
  ["word\tpalabra", "\t"],
  ["one\tuno\ntwo\tdos\n\nword\tpalabra", "\t"],
  ["big,grande\nlarge,grande", ","],
])("`%s` above other pairs is pairs", ([top, between]) => {
  const pairs = top.split(/\n+/).map((line) => line.split(between));
  expect(outcomeOf(read(`${top}\n${pets(between)}`))).toEqual([...pairs, ...PETS]);
});

test.for([
  [`${pets(" - ")}\nstepson - hijo - político`, ["stepson", "hijo - político"]],
  [`${pets(";")}\n# (hash);almohadilla`, ["# (hash)", "almohadilla"]],
  [`${pets(",")}\nWell, goodbye,Adiós`, ["Well, goodbye", "Adiós"]],
  [`${pets(",")}\nbig,grande, gordo`, ["big", "grande, gordo"]],
  [`${pets(";")}\nojalá;"I wish", hopefully`, ["ojalá", '"I wish", hopefully']],
  [`${pets(",")}\nfish,"pez,\npescado"`, ["fish", "pez, pescado"]],
  [`dog; perro\ncat;gato\nsun;sol\nfish;"pez\npescado"`, ["fish", "pez pescado"]],
  ['id, word, meaning\n1, "a, b", c\n2, d, e\n3, f, g\n4, big, "grande, gordo"', ["big", "grande, gordo"]],
  [`${pets(" - ")}\n🐙`, ["🐙", "🐙"]],
  [`#separator:tab\nWord\tMeaning\n${pets("\t")}\nfish\tpez`, ["fish", "pez"], 5],
])("an unusual row among others is read as its writer meant: %#", ([text, last, count = 4]) => {
  const pairs = outcomeOf(read(text));
  expect([pairs.length, pairs.at(-1)]).toEqual([count, last]);
});

test("a few labels that are repeated are no side", () => {
  const text = lines(
    8,
    (at) => `${at < 4 ? "Monday" : "Tuesday"},${word(at)},${at % 2 ? "noun" : "verb"},${word(at + 10)}`,
  );
  expect(outcomeOf(read(text))[0]).toEqual([word(0), word(10)]);
});

test.for([
  ["Well, goodbye,Adiós\nYes, please,Sí\ndog,perro", "parts", "Well, goodbye|Adiós", "Well|goodbye"],
  ["dog, perro, chien\ncat, gato, chat\nsun, sol, soleil", "parts", "dog|perro, chien", "dog|perro"],
  [each((a, b, at) => `${at} - ${a} - ${b}`), "parts", "1|dog - perro", "dog|perro"],
  [`at home - my pets\n\n${pets(" - ")}`, "headings", "at home|my pets", "dog|perro"],
  [`Zwierzę;bestia\n${pets(";")}`, "headings", "Zwierzę|bestia", "dog|perro"],
  ["foo;bar\ncat;кіт\ndog;пес", "headings", "foo|bar", "cat|кіт"],
  ["Title;7\nBy;Zoe\ncat;кіт\ndog;пес\nfox;лис", "headings", "Title|7", "By|Zoe", "cat|кіт"],
  ["dog,perro,pet\ncat,gato,-\nsun,sol,-\nsea,mar,-", "headings", "dog|perro", "cat|gato"],
  ["English,inglés,a\ndog,perro,a\ncat,gato,a\nsun,sol,a", "headings", "English|inglés", "dog|perro"],
  ["infinitive,past,participle\ngo,went,gone\ndo,did,done", "columns", "go|gone", "go|went", "went|gone"],
  ["dog,noun,perro\nbird,noun,\ncat,noun,", "columns", "dog|noun", "dog|perro"],
  ["9 - 3,6\n8 - 1,7\n7 - 5,2", "separator", "9|3,6", "9 - 3|6"],
  ["1,5;01/02\n2,5;01/03\n3,5;01/04", "separator", "1,5|01/02", "1|5;01/02"],
  [pets(" "), "separator", "dog perro|dog perro", "dog|perro"],
  [pets("/"), "separator", "dog/perro|dog/perro", "dog|perro"],
  [
    "Hangul,Português,English\n물,água,water\n책,livro,book\n집,casa,house",
    "columns",
    "água|water",
    "물|água",
    "물|water",
  ],
  [pets("\n"), "separator", "dog|dog", "dog|perro"],
  [`Hello\tHola\n${pets("\t")}`, "headings", "Hello|Hola", "dog|perro"],
  [`word\tHund\n${pets("\t")}`, "headings", "word|Hund", "dog|perro"],
  [`Made;today\n\nTerm;Definition\n${pets(";")}`, "headings", "Made|today", "dog|perro"],
  ["猫,ねこ,cat\n犬,いぬ,dog\n鳥,とり,bird", "columns", "猫|ねこ", "猫|cat", "ねこ|cat"],
  ["DE,ES,EN\nHund,perro,dog\nKatze,gato,cat\nVogel,ave,bird", "columns", "Hund|perro", "Hund|dog", "perro|dog"],
])("a list that can be read in two ways asks, and shows each: %#", ([text, about, ...shown]) => {
  const { question } = read(text);
  const pairs = shown.map((pair) => pair.split("|"));
  expect(outcomeOf({ question })).toEqual({ [about]: pairs });
  expect(question.answers.map(({ choices }) => read(text, choices).deck.pairs[0])).toEqual(pairs);
  expect(read(text, question.answers[0].choices).question).toBeUndefined();
});

test.for([
  ["fish,", "one-side"],
  ["cat,gato", "repeat"],
  ["half,0,5", "extra-cells"],
  ['"fish,pez\nfox",zorro', "runs-on"],
  ["tree,Ã¡rbol", "garbled"],
  ["abÄ«re,leave", "garbled"],
  ["fish,#N/A", "error"],
  [`long,${"x".repeat(201)}`, "too-long"],
  ["\u200b,\u200b", "blank"],
])("the row `%s` is left out and named, and stops no other", ([row, reason]) => {
  const list = read(`dog,perro\ncat,gato\n\n${row}\nbird,pájaro`);
  expect([outcomeOf(list).length, leftOutOf(list)]).toEqual([3, [[4, reason]]]);
});

test.for([0, 2, 3])("a line with another sign, after %i pairs, is a pair only if its writer says so", (place) => {
  const text = pets(" = ").split("\n").toSpliced(place, 0, "1 - find the words").join("\n");
  const [mixed, equals] = read(text).question.answers;
  expect(mixed.pairs).toContainEqual(["1", "find the words"]);
  expect(outcomeOf(read(text, equals.choices))).toEqual(PETS);
});

test("notes in Markdown have lessons at their titles, and a table about something else is left out and named", () => {
  const table = (headings, rows) => `| ${headings} |\n|---|---|\n| ${rows} |`;
  const list = read(
    [
      `${"Some prose.\n".repeat(9)}# Pets\n## One`,
      table("Foo | Bar", "dog | perro"),
      "## Two - more\nLearn these too.",
      table("Foo | Bar", "cat | gato"),
      table("Date | Score", "Monday | good"),
    ].join("\n"),
  );
  expect([outcomeOf(list), list.deck.title]).toEqual([[PETS[0], PETS[2]], "Pets"]);
  expect(list.deck.lessons.map(({ name }) => name)).toEqual(["One", "Two - more"]);
  expect(leftOutOf(list).at(-1)).toEqual([22, "other-table"]);
});

test("a deck takes 10,000 pairs, whatever is repeated among them, and far more lines are refused unread", () => {
  const text = lines(10_002, (at) => `${word(Math.max(at, 1))}\t${word(at > 1 ? at + 20_000 : 0)}`);
  const list = read(text);
  expect(playableDeck({ ...list.deck, title: "All" }).pairs).toHaveLength(10_000);
  expect(leftOutOf(list)).toEqual([
    [2, "repeat"],
    [10_002, "too-many"],
  ]);
  expect([text, "a,b\n".repeat(50_001), "a".repeat(20_000_001)].map(isTooLong)).toEqual([false, true, true]);
});

const numbered = (count, write) => lines(count, (at) => write(`${word(at)},${word(at + 1000)}`, at));
const lessonsIn = (text, choices) => read(text, choices).deck.lessons?.map(({ name, pairs }) => `${name}: ${pairs}`);

test.for([
  [
    `Word,Meaning,Gender,Unit\n${numbered(8, (pair, at) => `${pair},${at < 4 ? "m" : "f"},${1 + (at % 2)}`)}`,
    ["Unit 1: 4", "Unit 2: 4"],
  ],
  [
    `Lesson,Word,Meaning\n${numbered(7, (pair, at) => `${{ 0: "Food", 4: "Town" }[at] ?? ""},${pair}`)}`,
    ["Food: 4", "Town: 3"],
  ],
  [numbered(6, (pair, at) => `${at < 3 ? "Monday" : "Friday"},${pair}`), ["Monday: 3", "Friday: 3"]],
  [
    `Word,Meaning,Unit\n${numbered(10, (pair, at) => `${pair},${[10, 2, 9][at % 3]}`)}`,
    ["Unit 2: 3", "Unit 9: 3", "Unit 10: 4"],
  ],
  [numbered(6, (pair, at) => `${at % 2 ? "noun" : "verb"},${pair}`), undefined],
  [
    `#tags column:3\n${numbered(7, (pair, at) => `${pair},${["a", "b"][at % 4] ?? ""}`)}`,
    ["a: 2", "b: 2", "Others: 3"],
  ],
  [numbered(6, (pair, at) => (at % 3 ? pair : `\n### Week ${at}\n${pair}`)), ["Week 0: 3", "Week 3: 3"]],
  ["Unit 1 - Pets\ndog - perro\n\nUnit 2 - Sky\nsun - sol\nmoon - luna", ["Unit 1 - Pets: 1", "Unit 2 - Sky: 2"]],
  ["day 1 - día uno\nday 2 - día dos\nsun - sol\nmoon - luna\nsea - mar", undefined],
  [numbered(60, (pair) => pair), undefined],
  [numbered(62, (pair) => pair), ["1–16: 16", "17–31: 15", "32–47: 16", "48–62: 15"]],
])("a list splits by its unit, day or tag, at its titles, or evenly: %#", ([text, lessons]) => {
  expect(lessonsIn(text)).toEqual(lessons);
  expect(lessonsIn(text, { lessons: { by: "nothing" } })).toBeUndefined();
});

test("a lesson's pairs come together, wherever their rows are", () => {
  const { deck } = read(`Word,Meaning,Unit\n${numbered(6, (pair, at) => `${pair},${at % 2}`)}`);
  expect(deck.pairs.map(([face]) => face)).toEqual([0, 2, 4, 1, 3, 5].map(word));
});

test.for([
  ["polski;angielski\npies;dog", ["pl", "en"]],
  ["日本語,中文\n学校,学校", ["ja", "zh"]],
  ["猫,cat\n食べる,eat", ["ja", "und"]],
  ["学校,がっこう\n先生,せんせい", ["ja", "ja"]],
  ["苹果,el niño\n书,el libro", ["zh", "es"]],
  ["кіт,قطة\nпес,كلب", ["uk", "ar"]],
  [pets(","), undefined],
])("the sides of `%s` are in %j", ([text, languages]) => {
  expect(read(text).deck.languages).toEqual(languages);
});

test("a lone line above the pairs is their title, and each part of the reading can be overruled", () => {
  const text = "Pets\ndog,perro,chien\ncat,gato,chat";
  expect(read(text).deck.title).toBe("Pets");
  expect(read(text, { columns: [2, 0] }).deck.pairs[0]).toEqual(["chien", "dog"]);
  expect(read(text, { separator: "none" }).deck.pairs[1]).toEqual(["dog,perro,chien", "dog,perro,chien"]);
});

test("every word of any text is in a row, and whatever pairs come of it can be played", () => {
  const bits = fc.constantFrom(...'aab"",;\t\n\n\n= :-1', " - ", "猫");
  const letters = (some) => some.replace(/[^a-z猫]/g, "");
  fc.assert(
    fc.property(fc.array(bits, { maxLength: 60, size: "max" }), (parts) => {
      const text = `${parts.join("")}\nend`;
      const { entries, deck } = read(text);
      expect(letters(entries.flatMap(({ row }) => row.cells).join(""))).toBe(letters(text));
      if (deck.pairs.length >= 3) expect(playableDeck({ ...deck, title: "Any" })).toEqual({ ...deck, title: "Any" });
    }),
    { seed: 17, numRuns: 500 },
  );
});
