// What would look wrong on a page as it is laid out now. Each fault is a sentence that begins with its kind.

/** `tv` says that the page is a TV's, which cannot be scrolled and is read from a sofa. */
export const layoutFaults = (page, tv = false) => page.evaluate(inspect, tv);

/** Runs in the page, so all that it needs is inside it. */
function inspect(tv) {
  /** Meant to lie over other things. What is inside each is still checked against the rest of it. */
  const LAYERS =
    ".dialog, .countdown, .match-maker-combo, .drawings-reveal, .notices_offline, .toast, .play-page_pausedCover, .interruptions_prompts, .matchstix-score-sheet, .matchstix-matched-card, .matchstix-puzzle-signs, .help-signs_finger, .scores_yours, .reactions, .floating-reactions, .next-step, .dialog_foot, .tiles_takeOut";
  /** A small screen scrolls under a big screen's strip. */
  const layers = innerWidth < 1280 ? `${LAYERS}, .strip` : LAYERS;
  const CONTROLS = "a, button, input, select, summary";
  const SMALLEST_TARGET = 24;
  /** As a share of the height of the screen: 14 px on a 1080p TV. */
  const SMALLEST_TV_TYPE = 0.013;
  /** In pixels, for rounding. */
  const SLACK = 1.5;

  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const words = (element) => element.ariaLabel ?? element.textContent.trim().slice(0, 24);
  const name = (element) => `<${element.localName} ${element.getAttribute("class") ?? ""}> ${words(element)}`;
  const report = (kind, ...elements) => faults.add(`${kind}: ${elements.map(name).join(" and ")}`);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden");

  const known = new Map([[document.body, []]]);
  /** Those of an element and its ancestors that can hide some of it, from the inside out. */
  function framesOf(element) {
    if (known.has(element)) return known.get(element);
    const { overflow, textOverflow, position } = getComputedStyle(element);
    const own = overflow === "visible" ? [] : [{ overflow, textOverflow, edges: element.getBoundingClientRect() }];
    known.set(element, position === "fixed" ? own : [...own, ...framesOf(element.parentElement)]);
    return known.get(element);
  }

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const widthOf = (box) => box.right - box.left;
  const heightOf = (box) => box.bottom - box.top;
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const isInside = (box, frame) =>
    widthOf(common(box, frame)) > widthOf(box) - SLACK && heightOf(common(box, frame)) > heightOf(box) - SLACK;

  /** A line's box is taller than its letters, and neighbouring lines' boxes overlap. */
  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const half = Number.parseFloat(getComputedStyle(text.parentElement).fontSize) * 0.35;
    return [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - half, bottom: middle + half };
    });
  }

  const texts = all("body :not(svg *, option, noscript)")
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && isShown(node.parentElement));
  // How wide an initial of several letters is, as in श्री, depends on the fonts of the device. Its disc trims it.
  const isCluster = (text) => text.parentElement.matches(".players_avatar") && [...text.data].length > 1;
  const things = [
    ...texts
      .filter((text) => !isCluster(text))
      .flatMap((text) => linesOf(text).map((box) => ({ element: text.parentElement, box }))),
    ...all(`${CONTROLS}, img, [role=img], .players_avatar`)
      .filter(isShown)
      .map((element) => ({ element, box: element.getBoundingClientRect() })),
  ];

  function checkScrolling() {
    const root = document.documentElement;
    const fromSofa = tv && innerWidth >= 1280;
    if (root.scrollWidth > root.clientWidth) report("scrolls sideways", root);
    if ((fromSofa || all(".game-layout").length) && root.scrollHeight > root.clientHeight) report("scrolls", root);
    for (const element of all("body *")) {
      if (!/auto|scroll/.test(getComputedStyle(element).overflow)) continue;
      // On a phone the scores of a large party are a strip that follows the turn.
      if (element.scrollWidth > element.clientWidth && !element.matches(".scores")) report("scrolls sideways", element);
      const mustFit = (fromSofa || element.closest(".game-layout_board")) && !element.closest(".dialog_layer");
      if (mustFit && element.scrollHeight > element.clientHeight + SLACK) report("scrolls", element);
    }
  }

  /** Trims a thing's box to what can be seen of it. Only an ellipsis, a scroll bar or a photo's cropper may hide any. */
  function trim(thing) {
    for (const { overflow, textOverflow, edges } of framesOf(thing.element)) {
      if (isInside(thing.box, edges)) continue;
      const isMeant = textOverflow === "ellipsis" || thing.element.matches(".cropper img");
      if (overflow === "hidden" && !isMeant) report("cut off", thing.element);
      thing.box = common(thing.box, edges);
      if (widthOf(thing.box) <= 0 || heightOf(thing.box) <= 0) return;
    }
  }

  function checkOverlaps() {
    for (const [index, one] of things.entries()) {
      for (const other of things.slice(0, index)) {
        if (one.box.top >= other.box.bottom || other.box.top >= one.box.bottom) continue;
        const shared = common(one.box, other.box);
        if (widthOf(shared) <= SLACK || heightOf(shared) <= SLACK) continue;
        const nested = one.element.contains(other.element) || other.element.contains(one.element);
        const together = one.element.closest(layers) === other.element.closest(layers);
        // On the smallest tables their round targets meet. A tap goes to the nearest, and the moves are listed too.
        const sticks = [one, other].every(({ element }) => element.matches(".matchstix-targets_target"));
        // Racers who are level jostle for room, and a fan of cards is one picture.
        const marks = [one, other].every(({ element }) =>
          element.closest(".track_inPack, .own-race_lane .players_avatar, .matchstix-fan"),
        );
        if (together && !nested && !sticks && !marks) report("overlap", other.element, one.element);
      }
    }
  }

  function checkTargets() {
    for (const control of all(CONTROLS).filter((one) => one.checkVisibility())) {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      if (Math.min(width, height) < SMALLEST_TARGET - 0.01) report("small target", control);
    }
  }

  function checkTvType() {
    for (const { parentElement: element } of texts) {
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (size < innerHeight * SMALLEST_TV_TYPE && !element.matches(".players_avatar")) report("small type", element);
    }
  }

  /** Card C4 has two columns to its left and three rows above it, however the screen is turned. */
  function checkCardPlaces() {
    const cards = all(".match-maker-grid_place").map((element) => ({ element, box: element.getBoundingClientRect() }));
    const countBefore = (side, box) => new Set(cards.map((one) => one.box[side]).filter((at) => at < box[side])).size;
    for (const { element, box } of cards) {
      const place = `${"ABCDEF"[countBefore("left", box)]}${countBefore("top", box) + 1}`;
      if (!element.ariaLabel.includes(place)) report("out of place", element);
    }
  }

  function checkInView() {
    const yours = document.querySelector(".scores_yours");
    for (const element of all(
      ".banner, .game-layout_corner button, .scores_yours, .place-list_result .place-list_apart, .scores_score[aria-current], .match-maker-grid_place, .matchstix-targets_target",
    )) {
      const box = element.getBoundingClientRect();
      const frame = element.closest(".scores")?.getBoundingClientRect() ?? screen;
      const under = yours && yours !== element && common(box, yours.getBoundingClientRect());
      const covered = under && widthOf(under) > SLACK && heightOf(under) > SLACK;
      if (covered || !isInside(box, common(frame, screen))) report("out of view", element);
    }
  }

  /** Chrome 76 would put these things edge to edge, and no single rule of a style sheet need show it. */
  function checkFlexGaps() {
    for (const element of all("body *")) {
      const { display, gap } = getComputedStyle(element);
      if (display.includes("flex") && /[1-9]/.test(gap)) report("flex gap", element);
    }
  }

  /** An iPhone would turn a name, a code or a word to be learnt into some other word. */
  function checkAutocorrect() {
    for (const field of all("textarea:read-write, input:read-write")) {
      if (field.getAttribute("autocorrect") !== "off") report("autocorrected", field);
    }
  }

  checkScrolling();
  things.forEach(trim);
  checkOverlaps();
  checkTargets();
  if (tv && innerWidth >= 1280) checkTvType();
  checkCardPlaces();
  checkInView();
  checkFlexGaps();
  checkAutocorrect();
  return [...faults];
}
