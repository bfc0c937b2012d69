import { readdirSync, readFileSync } from "node:fs";
import { Script } from "node:vm";
import { expect, test } from "vitest";
import { lackingInScripts } from "./script.ts";
import { lackingInStyles } from "./style.ts";

function built(extension) {
  const names = readdirSync("dist/web/assets").filter((name) => name.endsWith(extension));
  return names.map((name) => readFileSync(`dist/web/assets/${name}`, "utf8"));
}

/** Each is used only once it is known to be there. The value says what happens where it is not. */
const LOOKED_FOR_FIRST = {
  ".captureStackTrace()": "an error of fflate's has a longer stack",
  "Error.captureStackTrace": "an error of fflate's has a longer stack",
  ".moveBefore()": "Preact inserts the node again",
  "document.fullscreenEnabled": "a presenter has no button for a full screen",
  ...Object.fromEntries(
    ["document.fullscreenElement", "document.exitFullscreen", ".exitFullscreen()", ".requestFullscreen()"].map(
      (name) => [name, "only that button uses it"],
    ),
  ),
  "navigator.share": "the link is copied",
  "navigator.storage": "the browser may clear our storage",
  "navigator.userActivation": "the buzz is tried anyway",
  "navigator.wakeLock": "the screen may dim",
  "Intl.DisplayNames": "a language is named by its tag, and fewer headings are known",
  "Intl.Segmenter": "an initial is the first code point",
  ".toHex()": "noble-hashes writes the digits itself",
  "Uint8Array.fromHex": "noble-hashes writes the digits itself",
  "Symbol.dispose": "signals name a method by it, which nothing here calls",
};

/** Each is a nicety. The value says what is seen without it. */
const CAN_BE_IGNORED = {
  ":focus:not(:focus-visible)": "a focus ring after a tap too",
  ".choice :focus:not(:focus-visible)+.choice_option": "a focus ring after a tap too",
  ".list-table_side :focus:not(:focus-visible)+span": "a focus ring after a tap too",
  ".pad_inks input:focus:not(:focus-visible)+span": "a focus ring after a tap too",
  "@page": "printed cards have the browser's own margins",
  "accent-color": "a tick in the browser's own colour",
  "align-content: start": "the same, since it is lacking for flex boxes and we use it on grids",
  "color-scheme": "the same, since every control is light without it",
  contain: "the same, since those boxes have a size of their own, but more is laid out again",
  "cursor: crosshair": "the same, on a screen with no pointer",
  "cursor: default": "the same, on a screen with no pointer",
  "cursor: grab": "the same, on a screen with no pointer",
  "cursor: pointer": "the same, on a screen with no pointer",
  "forced-color-adjust": "the same, since these browsers force no colours",
  "overscroll-behavior": "the page scrolls on behind a dialog",
  "scrollbar-width": "the same, by `::-webkit-scrollbar`",
  "text-underline-offset": "a closer underline",
  "text-wrap": "uneven lines",
};

test("the built scripts need nothing that Chrome 76 or Safari 15 lacks", () => {
  expect(lackingInScripts(built(".js"))).toEqual(Object.keys(LOOKED_FOR_FIRST).sort());
});

test("the room's own code is among those scripts, since games on the device run it", () => {
  expect(built(".js").some((script) => script.includes("bot-pause"))).toBe(true);
});

test("the service worker is a classic script that needs nothing that they lack", () => {
  const worker = readFileSync("dist/web/sw.js", "utf8");
  expect(() => new Script(worker)).not.toThrow();
  expect(lackingInScripts([worker])).toEqual([]);
});

test("the built styles need nothing that Chrome 76 or Safari 15 lacks", () => {
  expect(lackingInStyles(built(".css"))).toEqual(Object.keys(CAN_BE_IGNORED).sort());
});

test.for([
  ["list.at(-1)", [".at()"]],
  ["const own = { at: 1 }; own.at; text.replaceAll(a, b).at(0)", [".at()", ".replaceAll()"]],
  ["element.replaceChildren()", [".replaceChildren()"]],
  ["structuredClone(state)", ["structuredClone"]],
  ["const has = Object.hasOwn", ["Object.hasOwn"]],
  ["new Intl.Segmenter()", ["Intl.Segmenter"]],
  ["const timeout = AbortSignal.timeout", ["AbortSignal.timeout"]],
  ["requestIdleCallback(work)", ["requestIdleCallback"]],
  ["/(?<!a)b/.test(text)", ["lookbehind"]],
  ["Object.fromEntries(list.flatMap(pair)); new ResizeObserver(measure).observe(box)", []],
])("the script `%s` is found to need %j", ([source, lacking]) => {
  expect(lackingInScripts([source])).toEqual(lacking);
});

test.for([
  ["a{aspect-ratio:1;inset:0}", ["aspect-ratio", "inset"]],
  ["a{display:flex;gap:1px}", ["flex gap"]],
  ["@media (min-width:1px){a{width:clamp(1px,2vw,3px)}}", ["clamp()"]],
  ["a{height:100dvh}", ["dvh"]],
  ["a{overflow:clip}", ["overflow: clip"]],
  ["a{color:red;color:color-mix(in srgb,var(--ink),red)}", ["color-mix()"]],
  ["a,b:has(i){color:red}", ["a,b:has(i)"]],
  ["@container (width>1px){a{color:red}}", ["@container"]],
  ["@media (width>=1px){a{color:red}}", ["media range"]],
  ["a{user-select:none}", ["user-select"]],
  ["a{display:grid;gap:1px;height:100vh;height:100dvh;-webkit-user-select:none;user-select:none}", []],
  ["@supports (overflow:clip){a{overflow:clip}}", []],
])("the style `%s` is found to need %j", ([source, lacking]) => {
  expect(lackingInStyles([source])).toEqual(lacking);
});
