import { render, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import styles from "./use-printed.module.css";

/** While the component is there, printing prints what `draw` gives in place of the page. It is drawn only then. */
export function usePrinted(draw: () => VNode, inputs: unknown[]): void {
  useEffect(() => {
    const sheet = Object.assign(document.createElement("div"), { className: styles.root });
    function lay(): void {
      document.body.prepend(sheet);
      render(draw(), sheet);
    }
    addEventListener("beforeprint", lay);
    // Android goes on printing after `afterprint`, so the sheet stays until the component goes.
    return () => {
      removeEventListener("beforeprint", lay);
      sheet.remove();
    };
  }, inputs);
}
