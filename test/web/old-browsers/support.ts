import { createRequire } from "node:module";

/** MDN's tables of which browser has had which feature since when. */
export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: 76, safari_ios: 15 };

/** Whether one of our oldest browsers is without it. What the tables do not list is not judged. */
export function isLacking(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const has = (entry, version) =>
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || entry.prefix === prefix) &&
    numberOf(entry.version_added) <= version &&
    !(numberOf(entry.version_removed) <= version);
  return Object.entries(OLDEST).some(
    ([browser, version]) => ![support[browser]].flat().some((one) => has(one, version)),
  );
}

const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));
