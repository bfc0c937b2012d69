import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  build: {
    // The oldest screens we serve: a Samsung TV from 2021, and an iPhone 6s.
    target: ["chrome76", "safari15"],
    cssCodeSplit: false,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
