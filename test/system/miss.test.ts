import { expect, onTestFinished, test } from "vitest";
import { clientsOf } from "../support/client.ts";
import { startServer } from "../support/server.ts";

test("a SIGKILL during a miss, or just after its turning back, loses nothing that was seen", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const clients = clientsOf(server.url);

  async function playUntilAMiss() {
    const ann = await clients.host();
    const players = [ann, await clients.join(ann.room.code, "Ben")];
    await ann.do({ type: "start" });
    await ann.do({ type: "deal", options: { level: "hard", clock: "off" } });
    const active = players.find(({ you }) => you === ann.game.active);
    for (let card = 0; !ann.messages.some(({ game }) => game?.status === "showing-miss"); card++) {
      await active.do({ type: "move", turn: ann.game.turn, move: { card } });
      await ann.do({ type: "sync" });
    }
    return { ann, next: players.find((player) => player !== active) };
  }

  const after = await playUntilAMiss();
  await after.ann.until(() => after.ann.game.status === "playing");
  const during = await playUntilAMiss();
  await server.kill();
  await server.start();

  for (const { ann, next } of [after, during]) {
    const back = await clients.join(ann.room.code, "Ignored", next.token);
    if (ann === after.ann) expect(back.game).toMatchObject({ status: "playing", up: [], turn: ann.game.turn });
    await back.until(() => back.game.status === "playing");
    const { gone, scores } = ann.game;
    expect(back.game).toMatchObject({ up: [], misses: 1, active: next.you, gone, scores });
  }
});
