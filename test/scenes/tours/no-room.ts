import { existsSync } from "node:fs";
// The screens that need no room.
import { GAME_IDS, GAMES } from "../../../src/games/list.ts";
import { playForPar } from "../../../src/games/steps.ts";
import { encodeReplay } from "../../../web/links/replay.ts";
import { dayBefore, dayOf } from "../../../web/ui/calendar.ts";
import { playPuzzle } from "../../web/daily/solve.ts";
import { finishedGame } from "../../web/replay/games.ts";
import { TODAY } from "../stage.ts";
import { tap } from "../words.ts";
import { showDialog } from "./match-maker.ts";

export async function daily({ datedPhone, show }) {
  const page = await datedPhone();
  for (const game of GAME_IDS.filter((id) => existsSync(`web/games/${id}/daily.ts`))) {
    await page.goto(`/daily/${game}`);
    await show(game, page, ".game-layout");
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), await storedAsSolved(game));
    await page.reload();
    await show(`${game}-result`, page, "button:text('Review')");
    await showDialog(show, `${game}-review`, page, "Review");
  }

  const progress = { [dayBefore(dayOf(TODAY))]: { moves: [{ card: 0 }], startedAt: 0, endedAt: null } };
  const begunYesterday = JSON.stringify({ version: 1, value: { progress, scores: {} } });
  await page.evaluate((text) => localStorage.setItem("matchbox:diary:match-maker", text), begunYesterday);
  await page.goto("/daily/match-maker");
  await show("yesterday-offered", page, ".note .button");
}

/** What a device holds once the day's puzzle has been played to par. */
async function storedAsSolved(game) {
  const { default: settings } = await import(`../../../web/games/${game}/daily.ts`);
  const day = dayOf(TODAY);
  const steps = playForPar(GAMES[game], playPuzzle({ game, settings, day }, [])[0].state);
  const moves = steps.flatMap(({ events }) => events).filter(({ type }) => type === "flipped" || type === "moved");
  const progress = { [day]: { moves, startedAt: 0, endedAt: 200_000 } };
  const scores = { [day]: { slips: settings.tries(steps).filter((success) => !success).length, hints: 0 } };
  return [`matchbox:diary:${game}`, JSON.stringify({ version: 1, value: { progress, scores } })];
}

const REPLAYED = { "match-maker": { level: "medium" }, matchstix: { version: "standard", rounds: 2 } };

export async function replay({ phone, show }) {
  for (const [game, options] of Object.entries(REPLAYED)) {
    const page = await phone();
    const { finished, steps } = finishedGame(game, { options, levels: ["hard", "medium", "medium"], seed: 1 });
    await page.goto(`/replay#${encodeReplay(finished)}`);
    await page.getByRole("slider").fill(String(steps.length >> 1));
    await show(game, page, ".playback");
    await tap(page, "Review");
    await show(`${game}-review`, page, ".review_replayActions");
  }
  const page = await phone();
  const { finished } = finishedGame("matchstix", { options: { version: "solitary" }, levels: ["easy"], seed: 1 });
  await page.goto(`/replay#${encodeReplay(finished)}`);
  await page.getByRole("slider").press("End");
  await show("solitary", page, ".solo-stats");
}
