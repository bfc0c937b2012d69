// For tests, in the page: every component renders again when test/scenes/languages.ts changes the language.
import { Fragment, options } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Each component's wrapper. A wrapper maps to itself, so that it is never wrapped twice. */
const wrappers = new WeakMap();

/** @param {import("preact").FunctionComponent} Component */
function wrap(Component) {
  /** @param {object} props */
  function Wrapper(props) {
    const [, setSwitch] = useState({});
    useLayoutEffect(() => {
      addEventListener("languageswitch", setSwitch);
      return () => removeEventListener("languageswitch", setSwitch);
    }, []);
    return Component(props);
  }
  wrappers.set(Component, Wrapper).set(Wrapper, Wrapper);
  return Wrapper;
}

const previousHook = options.vnode;
options.vnode = (vnode) => {
  const type = /** @type {import("preact").FunctionComponent} */ (vnode.type);
  if (typeof type === "function" && type !== Fragment) vnode.type = wrappers.get(type) ?? wrap(type);
  previousHook?.(vnode);
};
