// All that the app needs of signals. Preact's own package of them would take a tenth of what a joining phone may fetch.
import { type Component, options, type VNode } from "preact";

/** A component that reads `value` as it renders is drawn again when that changes. */
export interface Signal<Value> {
  value: Value;
}

let rendering: Component | undefined;

// Preact calls `__r` just before a component renders, and keeps the component in `__c`. Its hooks rely on both.
const hooks = options as typeof options & { __r?: ((vnode: VNode & { __c: Component }) => void) | undefined };
const { __r: beforeRender, diffed } = hooks;
hooks.__r = (vnode) => {
  beforeRender?.(vnode);
  rendering = vnode.__c;
};
hooks.diffed = (vnode) => {
  rendering = undefined;
  diffed?.(vnode);
};

export function signal<Value>(value: Value): Signal<Value> {
  const readers = new Set<Component>();
  return {
    get value() {
      if (rendering) readers.add(rendering);
      return value;
    },
    set value(next) {
      if (next === value) return;
      value = next;
      for (const reader of readers) reader.forceUpdate();
      readers.clear();
    },
  };
}
