// The entry of the pages that have no script. It runs when the site is built, and never in a browser.
import "../ui/styles/index.css";
import { options } from "preact";
import { renderToString } from "preact-render-to-string";
import { STATIC_PATHS, type StaticPath } from "../../src/protocol/static-pages.ts";
import { credits } from "./credits.tsx";
import { Document, type StaticPage } from "./document.tsx";
import { privacy } from "./privacy.tsx";
import { matchMakerRules } from "./rules/match-maker-page.tsx";
import { matchstixRules } from "./rules/matchstix-page.tsx";

const PAGES: Record<StaticPath, StaticPage> = {
  "/rules/match-maker": matchMakerRules,
  "/rules/matchstix": matchstixRules,
  "/privacy": privacy,
  "/credits": credits,
};

// In a browser Preact turns `translate={false}` into "no". Its string renderer would leave the attribute out.
const nextHook = options.vnode;
options.vnode = (vnode) => {
  if ("translate" in vnode.props && vnode.props.translate === false) vnode.props.translate = "no";
  nextHook?.(vnode);
};

export function renderPages(sheets: string[]): Map<StaticPath, string> {
  const render = (path: StaticPath) => renderToString(<Document pages={PAGES} path={path} sheets={sheets} />);
  return new Map(STATIC_PATHS.map((path) => [path, `<!doctype html>${render(path)}`]));
}
