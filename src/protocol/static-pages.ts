/** The pages that are written when the site is built, in each language, and have no script. */
export const STATIC_PATHS = ["/rules/match-maker", "/rules/matchstix", "/privacy", "/credits"] as const;
export type StaticPath = (typeof STATIC_PATHS)[number];

/** The page at an address, whatever its case or a slash at its end. */
export function staticPathOf(pathname: string): StaticPath | undefined {
  return STATIC_PATHS.find((path) => path === pathname.toLowerCase().replace(/\/$/, ""));
}

/** Where the build puts a page, less `.html`. The worker fetches it from there, and finishes it. */
export function staticFileOf(path: StaticPath, language: string): string {
  return `/static/${language}${path}`;
}
