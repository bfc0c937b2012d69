import { expect, test } from "vitest";
import { testTheProtocol } from "../protocol/conversations.ts";
import { connect, create, editRoom, fireAlarm, host, storedRoom } from "./support.ts";

async function ageDrops(code, by) {
  await editRoom(code, ({ members }) => {
    for (const { presence } of members) if (presence.since) presence.since -= by;
  });
  // It is early, and so sets the next.
  await fireAlarm(code);
}

testTheProtocol({ connect, create, storedRoom, ageDrops });

test("a connection gets pong for ping", async () => {
  const ann = await host();
  ann.socket.send("ping");
  expect(await ann.until(() => ann.messages.find(({ type }) => type === "pong"))).toBeTruthy();
});
