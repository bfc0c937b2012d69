import { expect, test } from "vitest";
import { sticksOf } from "../../src/games/matchstix/figures.ts";
import { legalMoves, movesMatching, placesFor } from "../../src/games/matchstix/moves.ts";
import { EXERCISES } from "../../web/games/matchstix/exercises.ts";
import {
  byClicks,
  byKeys,
  byTaps,
  dealSolitary,
  goodMove,
  hand,
  log,
  news,
  overhear,
  play,
  pressUntil,
  quickestMoveAmong,
  target,
} from "./support/matchstix.ts";
import {
  amongMoreChoices,
  button,
  choose,
  hostRoom,
  joinRoom,
  places,
  scores,
  sees,
  seesHeading,
  select,
  tap,
  watchRoom,
} from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty();
const STILL = { reducedMotion: "reduce" };
const SMALL_TV = { viewport: { width: 960, height: 540 } };

test("two phones play two rounds of Standard while a TV watches", async () => {
  const [sam, ada] = [
    overhear(await party.device({ ...PHONE, ...STILL })),
    overhear(await party.device({ ...PHONE, ...STILL })),
  ];
  const code = await hostRoom(sam.page, "Sam", "Matchstix");
  await joinRoom(ada.page, code, "Ada");
  const tv = await watchRoom(await party.device(SMALL_TV), code);
  await tap(sam.page, "Start");
  await select(sam.page, "Rounds", "2");
  await select(sam.page, "Youngest starts", "Ada");
  await tap(sam.page, "Deal");

  await seesHeading(ada.page, "Your turn");
  await seesHeading(tv, "Ada is moving a stick");
  await sees(tv, "Round 1/2");
  expect([await ada.page.locator(".matchstix-drawings_card").count(), await hand(sam.page).count()]).toEqual([5, 5]);
  expect(await tv.locator(".matchstix-drawings_card").count()).toBe(0);
  expect(await scores(tv).getByText("cards left").count()).toBe(2);
  expect(await scores(tv).locator("b").allTextContents()).toEqual(["5", "5"]);

  await play(ada, byTaps);
  for (const page of [sam.page, tv]) await sees(news(page), "Ada’s move matched");
  await sees(log(sam.page), "The figure is shape");

  for (const table of [sam, ada]) await pressUntil(table.page, "Tab", ".matchstix-targets_target");
  async function playRound() {
    for (;;) {
      await expect.poll(() => sam.game.turn === ada.game.turn, { interval: 20 }).toBe(true);
      if (sam.game.status !== "playing") return;
      await play(sam.game.active === sam.you ? sam : ada, byKeys, quickestMoveAmong([sam, ada]));
    }
  }

  await playRound();
  const firstRound = sam.game.scores.map(({ points }) => String(points));
  const totals = (page) => page.getByRole("region", { name: "Score sheet" }).locator("td:last-child").allTextContents();
  await Promise.all([sam.page, tv].map((page) => expect.poll(() => totals(page)).toEqual(firstRound)));

  await party.server.wind(code, 8000);
  await sees(tv, "Round 2/2");
  await seesHeading(sam.page, "Your turn");
  await playRound();
  expect(sam.game.status).toBe("over");
  const bothRounds = sam.game.scores.map(({ points }) => String(points));
  await Promise.all([sam.page, tv].map((page) => expect.poll(() => totals(page)).toEqual(bothRounds)));
  await sees(tv, "That was the last round.");
  await sees(places(ada.page).filter({ hasText: "Sam" }), sam.game.scores[0].byRound.join(" + "));
  for (const page of [sam.page, ada.page, tv]) {
    await sees(places(page).first(), `${sam.game.result.places[0].score} minus point`);
  }
});

test("cards turn and mirror by touch and key, and the list of moves outlasts another's move", async () => {
  const sam = overhear(await party.device({ ...PHONE, ...STILL }));
  const { page } = sam;
  const ada = await party.clients.join(await hostRoom(page, "Sam", "Matchstix"), "Ada");
  await tap(page, "Start");
  await amongMoreChoices(page, (more) => sees(more, "1 round takes about 10 minutes."));
  await choose(page, "Open");
  await select(page, "Youngest starts", "Ada");
  await tap(page, "Deal");

  const card = hand(page).last();
  const lie = () =>
    card.evaluate((svg) => {
      const { a, b, c, d } = new DOMMatrix(getComputedStyle(svg).transform);
      return [a, b, c, d].map((part) => Math.round(part) + 0).join(" ");
    });
  await card.tap();
  await expect.poll(lie).toBe("0 1 -1 0");
  await button(page, "Mirror the card").tap();
  await expect.poll(lie).toBe("0 1 1 0");
  await pressUntil(page, "Tab", ".matchstix-hands_hand button");
  await page.keyboard.press("m");
  await page.keyboard.press("Enter");
  await expect.poll(lie).toBe("-1 0 0 -1");
  expect(sam.moves).toEqual([]);

  await page.locator(".matchstix-hands_hand:not(.matchstix-hands_yours) li").first().tap();
  await seesHeading(page, "Hands");
  expect(await page.getByRole("dialog").getByRole("img").count()).toBe(10);
  // A stick is as long on one card as on another, and the longest figure still lies within its card.
  const drawn = await page.locator("[role=dialog] .matchstix-drawings_scale").evaluateAll((figures) =>
    figures.map((figure) => {
      const { a: stick } = new DOMMatrix(figure.getAttribute("transform"));
      return { stick, length: Math.max(figure.getBBox().width, figure.getBBox().height) * stick };
    }),
  );
  expect(new Set(drawn.map(({ stick }) => stick)).size).toBe(1);
  expect(Math.max(...drawn.map(({ length }) => length))).toBeLessThan(92);
  await page.keyboard.press("Escape");

  await tap(page, "List the moves");
  await seesHeading(page, "The moves from here");
  await pressUntil(page, "Tab", ".matchstix-move-list_choices button");
  await ada.until(({ game }) => game);
  await ada.do({ type: "move", turn: ada.game.turn, move: goodMove(ada) });
  await seesHeading(page, "Choose a move");
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const first = await focused();
  await page.keyboard.press("ArrowRight");
  expect([first, await focused()]).toEqual([expect.stringMatching(/^Stick/), expect.not.stringContaining(first)]);
  await page.keyboard.press("Enter");
  // A second Enter, however late, plays nothing.
  await page.locator("h3:focus").waitFor();
  await page.keyboard.press("Shift");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  expect([await focused(), sam.moves]).toEqual([expect.stringMatching(/^Move stick/), []]);
  await page.keyboard.press("Tab");
  expect(await focused()).toBe("Close");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(() => sam.moves).toHaveLength(1);
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await tap(page, "List the moves");
  const otherTab = await party.clients.join(ada.room.code, "", await page.evaluate(() => history.state.identity.token));
  await otherTab.do({ type: "pause", paused: true });
  await tap(page, "Resume");
  await page.locator(".matchstix-targets_target:focus").waitFor();
  for (const client of [ada, otherTab]) client.socket.close();
});

test("a first-timer takes the lesson without losing their seat, and is not offered it again", async () => {
  const sam = overhear(await party.device({ ...PHONE, ...STILL }));
  const { page } = sam;
  const ada = await party.clients.join(await hostRoom(page, "Sam", "Matchstix"), "Ada");
  await tap(page, "Start");
  await select(page, "Youngest starts", "Ada");
  await tap(page, "Deal");
  await tap(page, "Take a quick lesson");
  const lesson = page.getByRole("dialog");

  const [first] = EXERCISES;
  const solutions = movesMatching(sticksOf(first.figure), first.hand).map((move) => JSON.stringify(move));
  const wrongMove = legalMoves(sticksOf(first.figure)).find((move) => !solutions.includes(JSON.stringify(move)));
  await byClicks(lesson, wrongMove);
  await sees(lesson, "A hint can help.");
  await sees(lesson, "Your move matched nothing.");
  await tap(lesson, "Hint");
  await sees(lesson, "The ringed stick can make a match.");
  await byClicks(lesson, wrongMove);
  await tap(lesson, "Try again");

  await ada.until(({ game }) => game);
  await ada.do({ type: "move", turn: ada.game.turn, move: goodMove(ada) });
  await sees(lesson, "Your turn!");

  for (const [{ figure, hand }, told, next] of [
    [EXERCISES[0], /matched your card\.$/, "Next"],
    [EXERCISES[1], "matched your card, turned.", "Next"],
    [EXERCISES[2], "matched your card, mirrored.", "Next"],
    [EXERCISES[3], "matched your card", "Done"],
  ]) {
    await byClicks(lesson, movesMatching(sticksOf(figure), hand)[0]);
    await sees(lesson, told);
    expect(await button(lesson, "Hint").count()).toBe(0);
    await tap(lesson, next);
  }
  await lesson.waitFor({ state: "detached" });
  expect(sam.moves).toEqual([]);

  await page.reload();
  await hand(page).first().waitFor();
  expect(await button(page, "Take a quick lesson").count()).toBe(0);
  await play(sam, byTaps);
  ada.socket.close();
});

test("the instructions lead to the lesson, and Escape leads back to them", async () => {
  const { page } = await dealSolitary(await party.device());
  await tap(page, "No lesson, thanks");
  const stored = await page.evaluate(() => localStorage.getItem("matchbox:matchstix:lesson-offered"));
  expect(stored).toBe('{"version":1,"value":true}');
  await tap(page, "How to play");
  await sees(page.getByRole("dialog"), /Room for improvement.*21 or more/);
  await tap(page, "Try it in a quick lesson");
  await seesHeading(page, "1/4 Move a stick");
  const lesson = page.locator(".matchstix-lesson");
  const figure = sticksOf(EXERCISES[0].figure);
  await target(
    lesson,
    figure.find((stick) => placesFor(figure, stick).length === 0),
  ).click();
  await sees(lesson.locator(".matchstix-bar_news"), "That stick holds the figure together.");
  await page.keyboard.press("Escape");
  await pressUntil(page, "Tab", ".matchstix-lesson .matchstix-targets_target");
  await byKeys(page, movesMatching(sticksOf(EXERCISES[0].figure), EXERCISES[0].hand)[0]);
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe("Next");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.getByRole("dialog").count()).toBe(1);
  await seesHeading(page, "How to play");
});
