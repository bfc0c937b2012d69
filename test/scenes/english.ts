// The made-up language has no plain letter, so a plain word on one of its pages did not come from a catalogue.

import { BOT_NAMES } from "../../src/room/names.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { FAMILY, longNames } from "./guests.ts";
import { LESSON_WORDS } from "./tours/anytime.ts";
import { DECK_WORDS } from "./tours/deck.ts";
import { TYPED_WORDS } from "./tours/drawing.ts";

/** A long name loses its end to make room for a number. */
const LONG_NAMES = longNames(10).flatMap((name) => [name, name.slice(0, -2), name.slice(0, -3)]);
const NAMES = [...FAMILY, "Noor", "Alexander", ...LONG_NAMES, ...BOT_NAMES];
const NEVER_TRANSLATED = [
  "Matchbox",
  "Match Maker",
  "Matchstix",
  ...Object.values(LANGUAGES),
  ...DECK_WORDS,
  ...LESSON_WORDS,
  ...TYPED_WORDS,
];

/** Each plain word that a person could see or hear, and each name or code that a browser's translator would change. */
export const wordFaults = (page) => page.evaluate(inspect, [NAMES, NEVER_TRANSLATED]);

/** Runs in the page. */
function inspect([names, titles]) {
  const SPOKEN = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "aria-roledescription",
    "alt",
    "title",
    "placeholder",
  ];
  const ROOM_CODE = /\b[B-DF-HJ-NP-TV-Z]{5}(?:-[B-DF-HJ-NP-TV-Z]{3})?\b/g;
  const { lang } = document.documentElement;

  // The browser itself writes dates, times and lists, and knows no made-up ones.
  window.browsersWords ??= ["long", "short"].flatMap((length) => {
    const { format } = new Intl.DateTimeFormat(lang, { month: length, weekday: length });
    return Array.from({ length: 84 }, (_, index) => format(new Date(2026, index % 12, 1 + (index % 7))));
  });
  const browsers = new Set(`${browsersWords} AM PM ${new Intl.ListFormat(lang).format(["", ""])}`.match(/\w+/g));
  const allowed = [...titles, ...names, location.host].sort((one, other) => other.length - one.length);
  function plainWordsIn(text) {
    if (!/[a-z]{2}/i.test(text) || window.saidWhileSwitched?.has(text)) return [];
    const rest = allowed.reduce((left, name) => left.replaceAll(name, " "), text.replace(/http\S+/g, ""));
    return (rest.replace(ROOM_CODE, "").match(/[a-z]{2,}/gi) ?? []).filter((word) => !browsers.has(word));
  }

  // A licence is in English, and a deck is in whatever language its maker chose, as long as it is marked so.
  const isForeign = (element) => element.closest("[lang=en][translate=no], .deck-page [translate=no]");
  const elements = [...document.querySelectorAll("#app *, .document *")].filter((element) => !isForeign(element));
  const texts = elements.flatMap((element) => [...element.childNodes]).filter((node) => node instanceof Text);
  const said = [
    document.title,
    document.querySelector("meta[name=description]").content,
    ...texts.map(({ data }) => data),
    ...elements.flatMap((element) => SPOKEN.map((attribute) => element.getAttribute(attribute) ?? "")),
  ];
  const isNameOrCode = ({ data }) => names.includes(data) || data.match(ROOM_CODE)?.[0] === data;
  const unmarked = texts.filter((text) => isNameOrCode(text) && !text.parentElement.closest("[translate=no]"));
  return [
    ...new Set(said.filter((text) => plainWordsIn(text).length > 0).map((text) => `English: ${text}`)),
    ...unmarked.map(
      ({ data, parentElement }) => `translatable: ${data} in .${parentElement.closest("[class]").classList}`,
    ),
  ];
}
