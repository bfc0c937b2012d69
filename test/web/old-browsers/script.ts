import { parseAst } from "vite";
import { features, isLacking } from "./support.ts";

const { api } = features;
const { builtins } = features.javascript;

/** The globals whose kind their name gives away. */
const SINGLETONS = {
  window: api.Window,
  document: api.Document,
  navigator: api.Navigator,
  crypto: api.Crypto,
  performance: api.Performance,
  history: api.History,
  location: api.Location,
};

/** Built code has no types, so a method counts as lacking when everything that has one of that name lacks it. */
function lackingMethodsOf(owners) {
  const members = owners
    .filter((owner) => !isLacking(owner))
    .flatMap((owner) => Object.entries(owner).map(([name, member]) => [name.replace(/_static$/, ""), member]));
  const safe = new Set(members.flatMap(([name, member]) => (isLacking(member) ? [] : name)));
  return new Set(members.flatMap(([name]) => (safe.has(name) ? [] : name)));
}

const LANGUAGE_METHODS = lackingMethodsOf(Object.values(builtins));
const ANY_METHODS = lackingMethodsOf([...Object.values(builtins), ...Object.values(api)]);

function* nodesOf(node) {
  if (node.type) yield node;
  for (const [role, child] of Object.entries(node)) {
    const isOnlyALabel = (role === "property" || role === "key") && !node.computed;
    if (child && typeof child === "object" && !isOnlyALabel) yield* nodesOf(child);
  }
}

/** The globals, members, methods and patterns in `sources` that an old browser lacks. Syntax is lowered by Vite. */
export function lackingInScripts(sources) {
  const nodes = sources.flatMap((source) => [...nodesOf(parseAst(source))]);
  const ownNames = new Set(nodes.map(({ key }) => key?.name));

  function lackingAt({ type, name, object, property, callee, computed }) {
    if (type === "Identifier") return isLacking(builtins[name] ?? api[name] ?? api.Window[name]) && name;
    if (type === "MemberExpression" && object.type === "Identifier" && !computed) {
      const owner = SINGLETONS[object.name] ?? builtins[object.name] ?? api[object.name];
      return (
        isLacking(owner?.[`${property.name}_static`] ?? owner?.[property.name]) && `${object.name}.${property.name}`
      );
    }
    const method = type === "CallExpression" && !callee.computed && callee.property?.name;
    return ANY_METHODS.has(method) && (LANGUAGE_METHODS.has(method) || !ownNames.has(method)) && `.${method}()`;
  }

  const lookbehind = sources.some((source) => /\(\?<[=!]/.test(source)) && "lookbehind";
  return [...new Set([...nodes.map(lackingAt), lookbehind])].filter(Boolean).sort();
}
