// Renders the PNG files in web/public from their SVG sources in web/ui/art. Run it after changing the art.
import { fileURLToPath } from "node:url";
import { launchChromium } from "../test/support/browsers.ts";

const IMAGES = [
  { source: "icon.svg", target: "apple-touch-icon.png", width: 180, height: 180 },
  { source: "icon.svg", target: "icon-192.png", width: 192, height: 192 },
  { source: "icon.svg", target: "icon-512.png", width: 512, height: 512 },
  { source: "preview.svg", target: "preview.png", width: 1200, height: 630 },
];

const web = new URL("../web/", import.meta.url);
// Text smoothed for this screen would have coloured fringes on any other.
const browser = await launchChromium(["--disable-lcd-text"]);
try {
  for (const { source, target, width, height } of IMAGES) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.goto(new URL(`ui/art/${source}`, web).href);
    await page.evaluate(async () => {
      for (const side of ["width", "height"]) document.documentElement.setAttribute(side, "100%");
      await document.fonts.ready;
    });
    await page.screenshot({ path: fileURLToPath(new URL(`public/${target}`, web)) });
    console.log(`Drew web/public/${target}`);
  }
} finally {
  await browser.close();
}
