// Builds what the `matchbox` command serves: the very bundle that a deploy uploads, and wrangler.toml's bindings.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { miniflareOptions } from "./miniflare-options.js";

execSync("wrangler deploy --dry-run --outdir dist/worker", { stdio: ["ignore", "ignore", "inherit"] });
writeFileSync("dist/worker/miniflare.json", JSON.stringify(miniflareOptions()));
