import { defineConfig } from "vite";
import { documentWords } from "./scripts/words/document.js";

export default defineConfig({
  root: "web",
  plugins: [documentWords()],
  // Calls of `h` are smaller than the automatic runtime's objects of children, and the first script has a budget.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: 'import { Fragment as _Fragment, h as _h } from "preact"',
  },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The oldest screens we serve: a Samsung TV from 2021, and an iPhone 6s.
    target: ["chrome76", "safari15"],
    modulePreload: { polyfill: false },
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
