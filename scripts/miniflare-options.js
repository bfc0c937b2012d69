import { unstable_getMiniflareWorkerOptions } from "wrangler";

/** What wrangler.toml says, as plain data for whatever runs the worker without wrangler. */
export function miniflareOptions() {
  const { compatibilityDate, durableObjects, ratelimits, assets } =
    unstable_getMiniflareWorkerOptions("wrangler.toml").workerOptions;
  return { compatibilityDate, durableObjects, ratelimits, assets: Object.assign({}, assets, { directory: undefined }) };
}
