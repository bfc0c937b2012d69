import { defineConfig, type Plugin } from "vite";

/** Nothing is preloaded, so Vite's wrapper around each `import()` would only add a kilobyte to the first script. */
const plainImports: Plugin = {
  name: "plain-imports",
  configResolved({ plugins }) {
    const wrappers = plugins.filter(({ name }) => /import-analysis/.test(name));
    for (const wrapper of wrappers) (plugins as Plugin[]).splice(plugins.indexOf(wrapper), 1);
  },
};

export default defineConfig({
  root: "web",
  plugins: [plainImports],
  // Calls of `h` are smaller than the automatic runtime's objects of children, and the first script has a budget.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: 'import { Fragment as _Fragment, h as _h } from "preact"',
  },
  build: {
    // The oldest screens we serve: a Samsung TV from 2021, and an iPhone 6s.
    target: ["chrome76", "safari15"],
    // One stylesheet and no list of chunks to preload: that list would grow with each feature, in the first script.
    cssCodeSplit: false,
    modulePreload: false,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    // V8 then compiles the first script on another thread as it arrives, and not each function as it is first called.
    rolldownOptions: { output: { postBanner: ({ isEntry }) => (isEntry ? "//# allFunctionsCalledOnLoad" : "") } },
  },
});
