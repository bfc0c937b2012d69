// `npm run unused` fails on a file, an export or a dependency that nothing uses. An entry is a file that is run by its
// name, where no import shows it.
export default {
  compilers: { css: (text) => (text.match(/(?<=@)import[^;]+;/g) ?? []).join("\n") },
  workspaces: {
    ".": {
      project: ["{src,web,cli,scripts,test,examples}/**/*.{ts,tsx,js,css}"],
      entry: [
        "web/main.tsx",
        "web/static/{render.tsx,never-loaded.ts}",
        "web/ui/styles/breakpoints.css",
        "web/service-worker/service-worker.ts",
        // The compiled messages in dist import it.
        "src/words/grammar.ts",
        "scripts/{build-web,build-worker,dev,draw-icons,orca,screenshots}.js",
        "scripts/words/render-on-switch.js",
        "examples/player.js",
        "test/simulation/{simulate.ts,games/*.ts}",
        "test/support/{windable-worker,workerd}.ts",
      ],
      // scripts/run.js starts the first, and a test reads the second as a file.
      ignoreDependencies: ["@biomejs/biome", "@mdn/browser-compat-data"],
      ignoreBinaries: ["micromamba", "unshare"],
    },
    bench: {
      entry: ["run.js", "replay-links.ts", "peer/server.ts", "workers/floor.ts"],
      // It reports the version that Miniflare brings.
      ignoreDependencies: ["workerd"],
    },
  },
};
