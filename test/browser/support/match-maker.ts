import { setTimeout as sleep } from "node:timers/promises";

export const card = (page, place) => page.locator(`[aria-label^="${place},"]`);

/** Each card's label, such as "C4, face down", row by row. It works on a TV too. */
export function cardLabels(page) {
  return page.locator(".match-maker-grid_place").evaluateAll((places) => places.map((place) => place.ariaLabel));
}

/** Playwright would wait for a card that cannot be flipped, and a finger does not. */
export async function tapCard(page, place) {
  const { x, y } = await page.evaluate(middleOnceInReach, `[aria-label^="${place},"]`);
  await page.mouse.click(x, y);
}

/** Runs in the page. It waits until a tap there would not be the rest of the last one. */
async function middleOnceInReach(selector) {
  for (let frames = 0; frames < 1800; frames++) {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    const middle = box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (middle && !document.elementFromPoint(middle.x, middle.y)?.matches(".tap-shield")) return middle;
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Never in reach: ${selector}`);
}

/** What each place reads as, row by row: `{ A1: "face down", B1: "red star", C1: "empty", … }`. */
export async function readBoard(page) {
  const labels = await cardLabels(page);
  return Object.fromEntries(labels.map((label) => label.split(", ")));
}

export async function placesThatRead(page, words) {
  return Object.entries(await readBoard(page)).flatMap(([place, reading]) => (reading === words ? [place] : []));
}

/**
 * Plays the turns of all of `pages` by clicking, until the final count or until `enough` says so.
 * It knows only what the pages have shown or announced, and forgets nothing.
 */
export async function playMatchMaker(pages, enough = async () => false) {
  const known = new Map();
  while (!(await enough())) {
    for (const page of pages) {
      const { over, board, log } = await look(page);
      if (over) return;
      for (const [, place, picture] of log.matchAll(/flipped (\w+), ([^.]+)\./g)) known.set(place, picture);
      const place = nextFlip(board, known);
      if (place) await tapCard(page, place);
    }
    await sleep(50);
  }
}

function look(page) {
  return page.evaluate(() => ({
    over: document.querySelector(".final-count") !== null,
    log: document.querySelector("[role=log]")?.textContent ?? "",
    board: [...document.querySelectorAll("button.match-maker-grid_place")].map((button) => {
      const [place, shows] = button.ariaLabel.split(", ");
      const turning = button.querySelector("[data-look=turning]") !== null;
      return { place, shows, turning, open: button.ariaDisabled === "false" };
    }),
  }));
}

function nextFlip(board, known) {
  if (board.some(({ turning }) => turning)) return undefined;
  const open = board.filter((one) => one.open).map(({ place }) => place);
  const twinOf = (place, picture) => open.find((other) => other !== place && picture && known.get(other) === picture);
  const first = board.find(({ shows }) => shows !== "face down" && shows !== "empty");
  const sure = first ? twinOf(first.place, first.shows) : open.find((place) => twinOf(place, known.get(place)));
  return sure ?? open.find((place) => !known.has(place)) ?? open[0];
}
