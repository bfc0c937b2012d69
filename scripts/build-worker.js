// Builds what the `matchbox` command serves: the very bundle that a deploy uploads, and wrangler.toml's bindings.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

execSync("wrangler deploy --dry-run --outdir dist/worker", { stdio: ["ignore", "ignore", "inherit"] });

const { compatibilityDate, durableObjects, ratelimits, assets } =
  unstable_getMiniflareWorkerOptions("wrangler.toml").workerOptions;
const options = {
  compatibilityDate,
  durableObjects,
  ratelimits,
  assets: Object.assign({}, assets, { directory: undefined }),
};
writeFileSync("dist/worker/miniflare.json", JSON.stringify(options));
