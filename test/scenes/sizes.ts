export const SMALL_PHONE = { width: 320, height: 568 };
export const PHONE = { width: 390, height: 844 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 390 };
export const LAPTOP = { width: 1280, height: 800 };
export const TV = { width: 1920, height: 1080 };
export const TV_4K = { width: 3840, height: 2160 };
/** Zooming in is laying the page out in fewer CSS pixels. */
export const LAPTOP_AT_200_PERCENT = { width: LAPTOP.width / 2, height: LAPTOP.height / 2 };

export const SIZES = [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, LAPTOP, TV];

export const nameOf = ({ width, height }) => `${width}x${height}`;

/** Gives the page a size, and waits until it is laid out for it and has come to rest. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await comeToRest(page, size);
}

const sessions = new WeakMap();

/** Like `resize`, but Chromium paints the page at a `scale` that spares it most of the work. The layout is the same. */
export async function resizeUnseen(page, size, scale = 0.1) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const metrics = { ...size, scale, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
  await sessions.get(page).send("Emulation.setDeviceMetricsOverride", metrics);
  await comeToRest(page, size);
}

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
