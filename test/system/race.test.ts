import { expect, onTestFinished, test } from "vitest";
import { readLog } from "../../src/games/match-maker/log.ts";
import { clientsOf } from "../support/client.ts";
import { startServer } from "../support/server.ts";

const RACERS = 20;

test("a SIGKILL in the middle of a race loses no flip that was answered, and costs nobody time", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const clients = clientsOf(server.url);
  const racers = [await clients.host()];
  const [host] = racers;
  const { code } = host.room;
  while (racers.length < RACERS) racers.push(await clients.join(code, `Racer ${racers.length}`));
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "hard" }, mode: "race" });
  await server.wind(code, 3000);

  // Each flips one card after another until its socket dies, so flips are under way when the server does.
  const enough = Promise.withResolvers();
  const flipping = racers.map(async (racer, seat) => {
    await racer.until(() => racer.board?.status === "playing");
    for (let card = seat; !racer.closeCode; card++) {
      if (racer.board.gone.includes(card % 48)) continue;
      const refusal = await racer.ask({ type: "move", turn: racer.board.turn, move: { card: card % 48 } });
      if (refusal?.code === "board-locked") await server.wind(code, 100).catch(() => {});
      if (racers.every(({ events }) => events.length >= 4)) enough.resolve();
    }
  });
  await enough.promise;
  await server.kill();
  await Promise.all(flipping);
  const lastAnswers = racers.map(({ messages }) => messages.findLast(({ events }) => events).now);
  const racedBefore = Math.max(...lastAnswers) - host.game.startedAt;

  await server.start();
  // A new process has an unwound clock.
  await server.wind(code, racedBefore + 3_600_000);
  const back = [];
  for (const { token } of racers) back.push(await clients.join(code, "Again", token));
  await back[0].until(() => back[0].game.status === "playing");
  const { now, game } = back[0].messages.findLast(({ game }) => game);
  expect(now - game.startedAt - game.pausedFor).toBeGreaterThanOrEqual(racedBefore);
  expect(game.pausedFor).toBeGreaterThan(3_000_000);

  await back[0].do({ type: "end-race" });
  for (const [seat, racer] of back.entries()) {
    await racer.do({ type: "get-record" });
    const { log } = racer.messages.findLast(({ type }) => type === "record").record;
    const kept = readLog(log).map(({ card }) => card);
    const answered = racers[seat].events.map(({ card }) => card);
    // One more may have been saved and never answered.
    expect([kept, kept.slice(0, -1)]).toContainEqual(answered);
  }
});
