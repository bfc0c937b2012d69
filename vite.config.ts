import globalData from "@csstools/postcss-global-data";
import customMedia from "postcss-custom-media";
import { defineConfig } from "vite";
import { scopedName } from "./scripts/scoped-name.js";

/**
 * A page or a game waits for these chunks, so all that they import is fetched beside them. Any other takes a second
 * round trip, and the first script is spared a list of its imports.
 */
const WAITED_FOR = /\/(other-pages|match-maker|matchstix|race|host)-[\w-]{8}\.js$/;

export default defineConfig({
  root: "web",
  css: {
    modules: { generateScopedName: scopedName },
    // No browser reads `@custom-media` yet, so each breakpoint is written out as the sheets are built.
    postcss: { plugins: [globalData({ files: ["web/ui/styles/breakpoints.css"] }), customMedia()] },
  },
  build: {
    // The oldest screens we serve: a Samsung TV from 2021, and an iPhone 6s.
    target: ["chrome76", "safari15"],
    // A page names one script, so there is nothing for the polyfill to preload.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, imports, { hostId }) =>
        file.includes("spare-copy") || (hostId.includes("/index-") && !WAITED_FOR.test(file)) ? [] : imports,
    },
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // A constant, such as a plain message, goes to the chunk that uses it, and does not stay in the first script.
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      // The first script lists each file that it may preload, so shared chunks and sheets go by their hashes alone.
      // The spare copy's chunk is both shared and loaded on use, and `resolveDependencies` has to know it.
      output: {
        chunkFileNames: ({ isDynamicEntry, name }) =>
          isDynamicEntry || name === "spare-copy" ? "assets/[name]-[hash].js" : "assets/[hash].js",
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".css") ? "assets/[hash].css" : "assets/[name]-[hash][extname]",
      },
    },
  },
});
