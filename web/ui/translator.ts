// A browser's translator swaps each text node for a <font>, and Preact would go on writing to the node that is gone.
// So that node is put back beside the translation, empty. Once Preact changes anything there, the translation is
// dropped and the words return, for the translator to take again.

const isTranslation = (node: Node) => node.nodeName === "FONT";

export function keepUpUnderTranslation(root: Element): void {
  /** For each translated element, what its emptied text nodes said. */
  const emptied = new WeakMap<Node, Map<Node, string>>();

  function putBackEmpty({ target, removedNodes, nextSibling }: MutationRecord): void {
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.parentNode || !text.data) continue;
      emptied.set(target, (emptied.get(target) ?? new Map()).set(text, text.data));
      text.data = "";
      target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  function dropTranslation(element: Node): void {
    for (const [text, words] of emptied.get(element) ?? []) text.nodeValue = words;
    if (emptied.delete(element)) for (const font of [...element.childNodes].filter(isTranslation)) font.remove();
  }

  new MutationObserver((changes, observer) => {
    const translated = changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    const touched = new Set<Node>();
    // Last first, so that each node finds the neighbour that it had.
    for (const change of changes.reverse()) {
      const { target } = change;
      const element = (target instanceof Text && target.parentNode) || target;
      emptied.get(element)?.delete(target);
      if (translated.some((other) => other.target === target)) putBackEmpty(change);
      else touched.add(element);
    }
    touched.forEach(dropTranslation);
    observer.takeRecords();
  }).observe(root, { subtree: true, childList: true, characterData: true });
}
