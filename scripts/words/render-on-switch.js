// For tests, in the page: every component renders again when test/scenes/languages.ts changes the language.
import { Component, Fragment, options } from "preact";

/** Each component's wrapper. A wrapper maps to itself, so that it is never wrapped twice. */
const wrappers = new WeakMap();

/**
 * The wrapper is a class because a state hook would change when @preact/signals lets the component skip a render.
 * @param {import("preact").FunctionComponent} render
 */
function wrap(render) {
  class Wrapper extends Component {
    renderAgain = () => this.forceUpdate();
    componentDidMount = () => addEventListener("languageswitch", this.renderAgain);
    componentWillUnmount = () => removeEventListener("languageswitch", this.renderAgain);
    render() {
      return render(this.props);
    }
  }
  wrappers.set(render, Wrapper).set(Wrapper, Wrapper);
  return Wrapper;
}

const previousHook = options.vnode;
options.vnode = (vnode) => {
  const type = /** @type {import("preact").FunctionComponent} */ (vnode.type);
  if (typeof type === "function" && type !== Fragment) vnode.type = wrappers.get(type) ?? wrap(type);
  previousHook?.(vnode);
};
