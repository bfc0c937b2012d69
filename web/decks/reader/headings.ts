// What people write over a column, in the languages that they most often teach in.

import { namesOfLanguages } from "./languages.ts";

/** A heading with words of several kinds is of the first: "example translation" is an aside. */
const WORDS = {
  unit: `unit lesson chapter day week module section unidad lección capítulo día semana unidade lição dia unité leçon
    chapitre jour semaine lektion einheit kapitel woche unità lezione giorno lekcja rozdział dzień урок розділ раздел день
    درس الدرس الوحدة पाठ 課 课 単元 单元 單元 과 단원`,
  aside: `id no nr num number index rank guid notetype note notes comment example examples sentence context reading
    pronunciation phonetic phonetics ipa transcription transliteration romanization romaji pinyin furigana kana gender
    article plural pos type speech class audio sound image url date added created frequency hint synonym synonyms source
    número nota notas ejemplo género artículo fecha exemplo gênero exemple genre remarque nummer beispiel beispielsatz
    artikel genus wortart notiz datum aussprache esempio przykład rodzaj wymowa пример приклад транскрипция транскрипція
    مثال النطق उदाहरण 番号 例文 読み よみ 品詞 備考 序号 编号 例句 音标 音標 拼音 词性 詞性 备注 번호 예문 품사 발음`,
  topic: `topic theme category tag tags deck level tema categoría categoria nivel thème catégorie niveau thema
    kategorie temat kategoria тема категория категорія المستوى 分類 分类 类别 カテゴリ レベル 주제`,
  front: `term front word vocab vocabulary expression phrase question prompt sum country state kanji hanzi character
    término palabra pregunta país termo palavra pergunta terme mot pays begriff wort vokabel frage vorderseite land
    parola domanda słowo słówko pytanie слово термин термін вопрос питання كلمة الكلمة शब्द 単語 漢字 問題 单词 單字 單詞
    词语 汉字 问题 단어 語句 infinitive infinitif infinitivo infinitiv present`,
  back: `definition back translation meaning answer result picture capital symbol definición traducción significado
    respuesta definição tradução resposta définition traduction sens réponse capitale übersetzung bedeutung antwort
    rückseite hauptstadt traduzione significato risposta tłumaczenie znaczenie odpowiedź перевод переклад значение
    значення ответ відповідь الترجمة المعنى अर्थ अनुवाद 意味 訳 答え 意思 释义 翻译 翻譯 答案 뜻 의미 participle`,
};

/** The tags that are seldom words, as "it" and "hi" are, and the names that `Intl` does not give. */
const TAGS = "ar cs de en es fr ja ko nl pl pt ru sv th tr uk vi zh".split(" ");
const SHORT_NAMES = {
  en: "eng 英文",
  de: "ger deu",
  es: "esp spa",
  fr: "fra",
  it: "ita",
  ru: "rus",
  la: "latein",
  zh: "cn mandarin 中文 汉语",
  ja: "jp 日文",
  ko: "kr",
};

export type Heading = { kind: keyof typeof WORDS } | { kind: "language"; language: string };

const ORDER = ["unit", "aside", "topic", "language", "front", "back"];

let known: Map<string, Heading> | undefined;

function knownHeadings(): Map<string, Heading> {
  const each = (lists: Record<string, string>) =>
    Object.entries(lists).flatMap(([key, words]) => words.split(/\s+/).map((word) => [word, key] as const));
  known ??= new Map<string, Heading>([
    ...[...namesOfLanguages(), ...each(SHORT_NAMES), ...TAGS.map((tag) => [tag, tag] as const)].map(
      ([name, language]) => [name.toLowerCase(), { kind: "language", language }] as const,
    ),
    ...each(WORDS).map(([word, kind]) => [word, { kind } as Heading] as const),
  ]);
  return known;
}

/** What a cell would say of its column, if it is a heading. */
export function headingIn(cell = ""): Heading | undefined {
  if (cell.length > 40) return undefined;
  const spaced = cell.normalize().replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  if (words.length > 3) return undefined;
  // Inside a phrase, a word as short as "no" or "en" is only a word.
  const telling = /^\S+$/.test(cell.trim()) ? words : words.filter((word) => !/^[a-z]{1,2}$/.test(word));
  const singulars = telling.filter((word) => word.length > 4).map((word) => word.replace(/s$/, ""));
  const found = [words.join(" "), ...telling, ...singulars].flatMap((word) => knownHeadings().get(word) ?? []);
  return found.sort((one, other) => ORDER.indexOf(one.kind) - ORDER.indexOf(other.kind))[0];
}

/** How many different things these headings name. "word, palabra" and "English, inglés" name one, and so are pairs. */
export function countMeanings(headings: (Heading | undefined)[]): number {
  const meaningOf = (heading: Heading) =>
    heading.kind === "language" ? heading.language : heading.kind.replace("topic", "unit");
  return new Set(headings.flatMap((heading) => (heading ? meaningOf(heading) : []))).size;
}
