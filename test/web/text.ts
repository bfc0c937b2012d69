/** The words of a message that has markup in it. */
export const textOf = (node) =>
  Array.isArray(node) ? node.map(textOf).join("") : node.props ? textOf(node.props.children ?? "") : node;
