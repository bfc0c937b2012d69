// Turns a catalogue of ICU messages into a typed module. A message with no parameters becomes a constant, and any other
// a function, so a page ships no parser, and only the messages that its own code uses.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Part */
/** @typedef {{tag: string, reword?: (parts: Part[]) => Part[]}} Language */

/**
 * The tags that a message may hold, as arguments of Preact's `h`. A browser's translator leaves names alone. Unless it
 * has no role, a name that is styled as a box is read out a second time, apart from its sentence.
 */
const TAGS = new Map([
  ["b", '"b", null'],
  ["small", '"small", null'],
  ["name", '"bdi", { translate: false, role: "none" }'],
]);

/**
 * Each key that is an identifier is exported by name. The default export has every key, for looking up a wire value.
 * @param {Record<string, string>} messages
 * @param {Language} language
 * @param {string} grammar The path from the module to src/words/grammar.ts.
 */
export function compileCatalogue(messages, language, grammar) {
  const compiled = Object.entries(messages).map(([key, message], index) => {
    try {
      return { key, local: `m${index}`, ...compileMessage(message, language) };
    } catch (error) {
      throw new Error(`The message "${key}" is not valid: ${/** @type {Error} */ (error).message}`);
    }
  });
  const named = compiled.filter(({ key }) => /^\w+$/.test(key));
  return [
    compiled.some(({ rich }) => rich) ? 'import { type ComponentChildren, h } from "preact";' : "",
    `import { isolate, number, plural } from "${grammar}";`,
    ...compiled.map(({ local, code }) => `const ${local} = ${code};`),
    `export { ${named.map(({ key, local }) => `${local} as ${key}`).join(", ")} };`,
    `export default { ${compiled.map(({ key, local }) => `${JSON.stringify(key)}: ${local}`).join(", ")} };`,
  ].join("\n");
}

/**
 * Its `signature` is what a translation must keep: its parameters, their types, and whether it has markup.
 * @param {string} message
 * @param {Language} language
 */
export function compileMessage(message, { tag, reword = (parts) => parts }) {
  const parts = reword(parse(message, { requiresOtherClause: true }));
  const rich = message.includes("</");
  /** @type {Map<string, string>} */
  const types = new Map();

  /** @type {(parts: Part[], count: string) => string} */
  function join(parts, count) {
    const pieces = parts.map((part) => piece(part, count));
    if (rich) return `[${pieces.join(", ")}]`;
    return pieces.join(" + ") || '""';
  }

  /** @type {(options: Record<string, {value: Part[]}>, count: string) => string} */
  function forms(options, count) {
    const entries = Object.entries(options).map(([form, { value }]) => `"${form}": ${join(value, count)}`);
    return `{ ${entries.join(", ")} }`;
  }

  /** @type {(part: Part, count: string) => string} */
  function piece(part, count) {
    switch (part.type) {
      case TYPE.literal:
        return JSON.stringify(part.value);
      case TYPE.argument:
        types.set(part.value, rich ? "ComponentChildren" : "string");
        return rich ? part.value : `isolate(${part.value})`;
      case TYPE.number:
        types.set(part.value, "number");
        return `number(${part.value})`;
      case TYPE.pound:
        return `number(${count})`;
      case TYPE.plural: {
        const missing = pluralFormsOf(tag).filter((form) => !part.options[form]);
        if (missing.length > 0) throw new Error(`it lacks the plural form ${missing.join(", ")}`);
        if (part.pluralType === "ordinal" || part.offset) throw new Error("it has an ordinal or an offset");
        types.set(part.value, "number");
        return `plural${rich ? "<ComponentChildren>" : ""}(${part.value}, ${forms(part.options, part.value)})`;
      }
      case TYPE.select:
        types.set(part.value, `"${Object.keys(part.options).sort().join('" | "')}"`);
        return `(${forms(part.options, count)})[${part.value}]`;
      case TYPE.tag:
        if (!TAGS.has(part.value)) throw new Error(`<${part.value}> is not one of ${[...TAGS.keys()].join(", ")}`);
        return `h(${TAGS.get(part.value)}, ${part.children.map((child) => piece(child, count)).join(", ")})`;
      default:
        throw new Error("it formats a date or a time, which is passed in as text");
    }
  }

  const body = join(parts, "");
  const typed = [...types].map(([name, type]) => `${name}: ${type}`);
  const fields = typed.sort().join("; ");
  const signature = `{${fields}}${rich ? ` with markup and ${new Set(message.match(/<name>{\w+/g)).size} <name>` : ""}`;
  if (types.size === 0 && !rich) return { rich, signature, code: body };
  const parameters = types.size > 0 ? `{ ${[...types.keys()].join(", ")} }: { ${fields} }` : "";
  return { rich, signature, code: `(${parameters}): ${rich ? "ComponentChildren" : "string"} => ${body}` };
}

/** @type {Map<string, string[]>} */
const formsByTag = new Map();

/**
 * Those that a count in a game can call for. Some languages have another for millions, or for fractions.
 * @param {string} tag
 */
function pluralFormsOf(tag) {
  if (!formsByTag.has(tag)) {
    const rules = new Intl.PluralRules(tag);
    formsByTag.set(tag, [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))]);
  }
  return formsByTag.get(tag) ?? [];
}
