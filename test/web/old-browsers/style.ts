import { parse } from "postcss";
import { features, isLacking } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = features.css;

/** The tables nest functions under their types, as `conic-gradient` under `gradient`. */
function findIn(group, name) {
  if (group[name]) return group[name];
  const inner = Object.entries(group).filter(([key]) => key !== "__compat");
  return inner.map(([, one]) => findIn(one, name)).find(Boolean);
}

/** The tables list these by family, and not by name. */
const NEW_UNITS = /(?<=\d)(?:[dsl]v(?:h|w|min|max)|cq(?:w|h|i|b|min|max)|r?lh)\b/g;

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([whole, name]) => name ?? whole);

function lackingInDeclaration({ prop, value, parent }) {
  const beside = (name, wanted = /./) => parent.some((other) => other.prop === name && wanted.test(other.value));
  const [, prefix = beside(`-webkit-${prop}`) ? "-webkit-" : undefined, name] = prop.match(/^(-webkit-)?(.*)/);
  if (isLacking(properties[name], prefix)) return [prop];
  if (prop.endsWith("gap") && beside("display", /flex/)) return ["flex gap"];
  const functions = namesIn(value, /([\w-]+)\(/g).filter((one) => isLacking(findIn(types, one)));
  const keywords = value.split(/[ ,]/).filter((word) => isLacking(properties[name]?.[word], prefix));
  return [
    ...functions.map((one) => `${one}()`),
    ...keywords.map((word) => `${prop}: ${word}`),
    ...namesIn(value, NEW_UNITS),
  ];
}

/** A browser drops a declaration that it cannot read, and keeps an earlier one. With `var()` it finds out too late. */
function hasFallback(declaration) {
  const earlier = declaration.parent.nodes.slice(0, declaration.parent.index(declaration));
  const standsIn = (other) => other.prop === declaration.prop && lackingInDeclaration(other).length === 0;
  return !declaration.value.includes("var(") && earlier.some(standsIn);
}

function lackingAt(node) {
  if (node.type === "atrule" && node.name === "supports") return [];
  const inside = node.nodes?.flatMap(lackingAt) ?? [];
  if (node.type === "decl") return hasFallback(node) ? [] : lackingInDeclaration(node);
  if (node.type === "atrule" && isLacking(atRules[node.name])) return [`@${node.name}`];
  if (node.type === "atrule" && /[<>]/.test(node.params)) return ["media range"];
  // One unknown part costs the whole rule, so the whole selector is named.
  const pseudos = namesIn(node.selector ?? "", /:([a-z][a-z-]*)/g);
  return pseudos.some((name) => isLacking(selectors[name])) ? [node.selector, ...inside] : inside;
}

/** What an old browser lacks in these style sheets, outside `@supports` and with no fallback before it. */
export function lackingInStyles(sources) {
  return [...new Set(sources.flatMap((source) => lackingAt(parse(source))))].sort();
}
