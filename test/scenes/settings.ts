// What would go wrong on a page under a person's own settings. Each check leaves the settings as it found them.
import sharp from "sharp";
import { layoutFaults } from "./faults.ts";
import { devToolsOf, PHONE_WITH_LARGE_TEXT, resizeUnseen, setPainted, setTextSize } from "./sizes.ts";

/** The page is left at the size of that phone. */
export async function largeTextFaults(page) {
  await resizeUnseen(page, PHONE_WITH_LARGE_TEXT);
  const faults = [...(await layoutFaults(page)), ...(await page.evaluate(findSmallText, PHONE_WITH_LARGE_TEXT.text))];
  await setTextSize(page);
  return faults;
}

/** Runs in the page. All that can scroll must follow the setting. Small print may be three quarters of it. */
function findSmallText(chosen) {
  const read = document.querySelectorAll(
    ":is(.page, .dialog, .banner) :not(svg *, .players_avatar, .matchstix-play-area *)",
  );
  const hasWords = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  const least = (element) => chosen * (element.matches(".banner *") ? 0.6 : 0.75);
  return [...read]
    .filter((element) => hasWords(element) && element.checkVisibility() && !element.closest(".visually-hidden"))
    .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < least(element))
    .map((element) => `small text: <${element.localName}> in .${element.closest("[class]").classList}`);
}

/**
 * A browser darkens a page as it paints it, so only pixels show that. Unchanged, they have the contrast that axe saw.
 * As on a real phone, it is forced on a page that is also told that the person prefers dark.
 */
export async function darkModeFaults(page) {
  const schemes = await page.evaluate(colourSchemes);
  if (undarkened.has(schemes)) return [];
  // Something else may change between two pictures, but not twice over.
  const faults = (await findDarkening(page)).length > 0 ? await findDarkening(page) : [];
  if (faults.length === 0) undarkened.add(schemes);
  return faults;
}

/** What is darkened depends on `color-scheme` alone, so each way of setting it is photographed once. */
const undarkened = new Set();

/** Runs in the page. */
function colourSchemes() {
  const schemeOf = (element) => element && getComputedStyle(element).colorScheme;
  const setters = [...document.querySelectorAll("*")].filter((one) => schemeOf(one) !== schemeOf(one.parentElement));
  const declared = document.querySelector("meta[name=color-scheme]")?.content;
  return [declared, ...new Set(setters.map((one) => `${one.localName}.${one.classList} ${schemeOf(one)}`))].join();
}

async function findDarkening(page) {
  const devTools = await devToolsOf(page);
  const { cssVisualViewport: view } = await devTools.send("Page.getLayoutMetrics");
  const clip = { x: view.pageX, y: view.pageY, width: view.clientWidth, height: view.clientHeight, scale: 0.1 };
  const paint = async () => (await devTools.send("Page.captureScreenshot", { clip, optimizeForSpeed: true })).data;
  await setPainted(page, true);
  const plain = await paint();
  await page.emulateMedia({ colorScheme: "dark" });
  await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const dark = await paint();
  await devTools.send("Emulation.setAutoDarkModeOverride", {});
  await page.emulateMedia({ colorScheme: "light" });
  await setPainted(page, false);
  if (dark === plain) return [];

  // A clock may have ticked, or a scroll bar faded.
  const greys = (picture) => sharp(Buffer.from(picture, "base64")).greyscale().raw().toBuffer();
  const [before, after] = [await greys(plain), await greys(dark)];
  const bright = before.filter((grey) => grey > 160).length;
  const dimmed = before.filter((grey, index) => grey > 160 && after[index] < grey - 60).length;
  return dimmed > bright / 4 ? [`darkened: ${dimmed} of ${bright} bright pixels`] : [];
}

/** In each pair, the first must have a fill that the second has not. */
const TO_TELL_APART = [
  [".choice :checked + *", ".choice input:not(:checked) + *"],
  [".scores_score[aria-current]", ".scores_score:not([aria-current])"],
  [".banner_yourTurn", ".game-layout"],
  [".final-count .place-list_result [data-place='1']", ".final-count .place-list_result li:not([data-place='1'])"],
  [".matchstix-figure_stick", ".matchstix-figure_place, .matchstix-figure_cloth"],
  [".match-maker-card_back", ".match-maker-card_face"],
  [".charts-count-bars_skill", ".charts-count-bars_luck, .charts-count-bars_slip"],
];

export async function forcedColourFaults(page) {
  const isThere = (pairs) => pairs.some((pair) => pair.every((selector) => document.querySelector(selector)));
  if (!(await page.evaluate(isThere, TO_TELL_APART))) return [];
  await page.emulateMedia({ forcedColors: "active" });
  const faults = await page.evaluate((pairs) => {
    const paintOf = ({ backgroundImage: image, backgroundColor: colour }) =>
      image === "none" ? !/, 0\)$/.test(colour) && colour : image;
    const fillOf = (element) =>
      paintOf(getComputedStyle(element, "::before")) ||
      paintOf(getComputedStyle(element)) ||
      fillOf(element.parentElement);
    const fills = (selector) => [...document.querySelectorAll(selector)].map(fillOf);
    const alike = pairs.filter(([one, other]) => fills(one).some(Set.prototype.has, new Set(fills(other))));
    return alike.map((pair) => `look alike: ${pair.join(" and ")}`);
  }, TO_TELL_APART);
  await page.emulateMedia({ forcedColors: "none" });
  return faults;
}
