/** Takes the place of web/ui/use-loaded.ts in a page with no script. See scripts/static-pages.js. */
export function useLoaded(): undefined {}
