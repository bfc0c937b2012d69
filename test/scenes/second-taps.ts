// Presses every control of a scene twice. A real first tap would end the scene, so the press stops short of a click,
// and what a click can do to a control is done to it here. test/browser/second-tap.test.ts taps for real.

export const secondTapFaults = (page) => page.evaluate(inspect);

/** Runs in the page, all between two frames. */
async function inspect() {
  // On a page with no script, a tap changes nothing under the finger.
  if (document.scripts.length === 0) return [];
  const WOBBLE = 5;
  const faults = [];
  const top = [...document.querySelectorAll(".dialog_layer")].pop() ?? document.querySelector("#app");
  const scroller = top.matches(".dialog_layer") ? top : document.scrollingElement;
  const { scrollTop } = scroller;

  /** Each changes a control, and gives the way to change it back. */
  const FATES = {
    covered() {
      const other = document.createElement("button");
      Object.assign(other.style, { position: "fixed", inset: 0, zIndex: "var(--layer-notice)" });
      document.querySelector("#app").append(other);
      return () => other.remove();
    },
    reworded(control) {
      const word = control.appendChild(new Text("\u200b"));
      return () => word.remove();
    },
  };

  function press(target, clientX, clientY) {
    target.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY }));
  }

  for (const control of top.querySelectorAll("a, button, label, summary")) {
    if (control.getBoundingClientRect().bottom > innerHeight) control.scrollIntoView({ block: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (!control.contains(document.elementFromPoint(x, y))) continue;
    const isShielded = () => document.elementFromPoint(x + WOBBLE, y - WOBBLE).matches(".tap-shield");
    const name = control.ariaLabel ?? control.textContent;

    // Scrolling may have brought this control to where the last one was pressed.
    press(document.body, -1, -1);
    press(control, x, y);
    for (const [fate, befall] of Object.entries(FATES)) {
      // A card is reworded by every flip, and refuses a second tap itself.
      if (fate === "reworded" && control.matches("[data-steady] button")) continue;
      const undo = befall(control);
      await null;
      if (!isShielded()) faults.push(`second tap lands: ${name}, ${fate}`);
      undo();
    }
    await null;
    if (isShielded()) faults.push(`second tap is lost: ${name}, unchanged`);
  }
  press(document.body, -1, -1);
  scroller.scrollTop = scrollTop;
  return faults;
}
