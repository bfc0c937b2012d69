// Changes the language of a running page of the made-up build. See scripts/words/switchable.js.

export const allowSwitching = (context) => context.addInitScript(listenForCatalogues);

/** Gives a fault for each text that is still made up, since a check would then not be of that language. */
export const switchTo = (page, id) => page.evaluate((wanted) => switchLanguage(wanted), id);

/** Runs in the page. */
function listenForCatalogues() {
  const MADE_UP = /א[^\u0590-\u05ff]/;
  const catalogues = [];
  /** How to say each made-up text in another language. */
  const said = new Map();
  let current = "made-up";
  let reworded = [];
  /** Sentences that were filled in in a real language. A page that changed just then may keep one. */
  window.saidWhileSwitched = new Set();

  /** A message with markup, which follows the language even where the page has put it by. */
  const Marked = ({ say }) => say(current);

  window.catalogueLoaded = (all, use, h) => {
    function noted(say) {
      const text = say(current);
      if (typeof text !== "string") return h(Marked, { say });
      if (current === "made-up" && MADE_UP.test(text)) said.set(text, say);
      return text;
    }
    function filledIn(key, values) {
      const text = noted((id) => all[id][key](values));
      if (current !== "made-up" && typeof text === "string") saidWhileSwitched.add(text);
      return text;
    }
    const messageOf = (key) =>
      typeof all.en[key] === "string" ? noted((id) => all[id][key]) : (values) => filledIn(key, values);
    const update = () => use(Object.fromEntries(Object.keys(all.en).map((key) => [key, messageOf(key)])));
    catalogues.push({ all, update });
    update();
  };

  /** Words that the page had put by, in a constant or in its state. A text comes before the shorter ones in it. */
  function reword(text) {
    const parts = [...said.keys()]
      .filter((part) => text.includes(part))
      .sort((one, other) => other.length - one.length);
    return parts.reduce((rest, part) => rest.replaceAll(part, () => said.get(part)(current)), text);
  }

  const madeUpTexts = () =>
    [...document.querySelectorAll("#app *")]
      .flatMap(({ childNodes }) => [...childNodes])
      .filter((node) => node instanceof Text && MADE_UP.test(node.data));

  window.switchLanguage = async (id) => {
    // A page with no script has only the language that it was built in.
    if (document.scripts.length === 0) return [];
    current = id;
    for (const { node, before, after } of reworded) if (node.data === after) node.data = before;
    for (const { update } of catalogues) update();
    const { LANGUAGE, DIRECTION } = catalogues.find(({ all }) => all.en.DIRECTION).all[id];
    Object.assign(document.documentElement, { lang: LANGUAGE, dir: DIRECTION });
    dispatchEvent(new Event("languageswitch"));
    await new Promise((rendered) => setTimeout(rendered));

    reworded = [];
    if (id === "made-up") return [];
    reworded = madeUpTexts().map((node) => ({ node, before: node.data, after: reword(node.data) }));
    for (const { node, after } of reworded) node.data = after;
    return madeUpTexts().map(({ data }) => `not switched: ${data}`);
  };
}
