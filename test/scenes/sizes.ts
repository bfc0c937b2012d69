export const SMALL_PHONE = { width: 320, height: 568 };
export const PHONE = { width: 390, height: 844 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 390 };
export const LAPTOP = { width: 1280, height: 800 };
export const TV = { width: 1920, height: 1080 };
export const TV_4K = { width: 3840, height: 2160 };
/** Zooming in is laying the page out in fewer CSS pixels. */
export const LAPTOP_AT_200_PERCENT = { width: LAPTOP.width / 2, height: LAPTOP.height / 2 };
/** `text` is the size that the browser is set to, in place of 16 px. */
export const PHONE_WITH_LARGE_TEXT = { width: 360, height: 640, text: 32 };

export const SIZES = [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, LAPTOP, TV];

export const nameOf = ({ width, height, text }) => `${width}x${height}${text ? "-large-text" : ""}`;

/** A flag for a Chromium whose pages are all unseen. A TV just fits in it. */
export const SMALL_WINDOW = "--window-size=200,200";

const sessions = new WeakMap();

export function devToolsOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

const textSizes = new WeakMap();

export async function setTextSize(page, standard = 16) {
  if (standard === (textSizes.get(page) ?? 16)) return;
  textSizes.set(page, standard);
  await (await devToolsOf(page)).send("Page.setFontSizes", { fontSizes: { standard } });
}

/** Gives the page a size, and waits until it is laid out for it and has come to rest. */
export async function resize(page, size) {
  await setTextSize(page, size.text);
  await page.setViewportSize({ width: size.width, height: size.height });
  await comeToRest(page, size);
}

/** Like `resize`, but Chromium paints the page at a tenth of its size, which spares it most of the work. */
export async function resizeUnseen(page, size) {
  await setSizeUnseen(page, size);
  await comeToRest(page, size);
}

export async function setSizeUnseen(page, { width, height, text }) {
  await setTextSize(page, text);
  const metrics = { width, height, scale: 0.1, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
  await (await devToolsOf(page)).send("Emulation.setDeviceMetricsOverride", metrics);
}

/** Every page of the context is laid out and takes taps, but is not painted until `setPainted` says so. */
export function leaveUnpainted(context) {
  return context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    // Chromium paints nothing this faint, and yet takes it for visible.
    sheet.replaceSync("html:not(.painted) { opacity: 0.0001 }");
    document.adoptedStyleSheets = [sheet];
  });
}

export async function hurryAnimations(page) {
  await (await devToolsOf(page)).send("Animation.setPlaybackRate", { playbackRate: 100 });
}

export const setPainted = (page, painted) =>
  page.evaluate((on) => document.documentElement.classList.toggle("painted", on), painted);

export function comeToRest(page, size) {
  return page.evaluate(async ({ width, height }) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    while (innerWidth !== width || innerHeight !== height) await nextFrame();
    await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
    // A box is measured in one frame, filled in the next, and only then can what fills it be scrolled into view.
    for (let frames = 0; frames < 3; frames++) {
      await nextFrame();
      for (const animation of document.getAnimations()) {
        const ends = animation.effect.getComputedTiming().endTime < Infinity;
        if (ends && animation.playState === "running") animation.finish();
      }
    }
  }, size);
}
