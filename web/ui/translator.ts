// A browser's translator replaces each text node with a <font>, and Preact would go on updating the node that was
// removed. So the node is put back beside the translation, emptied. When Preact changes anything in that element, the
// translation is removed and the text restored, and the browser translates it again.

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
    // The changes are undone last first, so that each node's next sibling is back before it is.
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
