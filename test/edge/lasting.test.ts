import { expect, test } from "vitest";
import { alarmOf, connect, editRoom, host, join, request, storedRows } from "./support.ts";

const WEEK = 7 * 86_400_000;

async function homework() {
  const teacher = await host("match-maker", "Ms Lee");
  const { code, longCode } = teacher.room;
  const closesAt = Date.now() + WEEK;
  await teacher.do({ type: "start" });
  await teacher.do({ type: "deal", options: { level: "tiny" }, mode: "anytime", closesAt });
  return { teacher, code, longCode, closesAt };
}

/** What each route that takes a code answers. */
async function answersTo(code, token) {
  const [summary, page, artwork, socket] = await Promise.all([
    request(`/api/rooms/${code}`),
    request(`/join/${code}`).then((response) => response.text()),
    request(`/api/rooms/${code}/get-artwork`, { method: "POST", body: JSON.stringify({ token }) }),
    connect(code),
  ]);
  await (summary.ok ? socket.do({ type: "join", token, name: "Sam" }) : socket.until(({ closeCode }) => closeCode));
  return [summary.status, page.includes("Ms Lee"), artwork.status, socket.closeCode];
}

test("once its five letters have had their day, every route answers them as if there were no room", async () => {
  const { teacher, code, longCode } = await homework();
  const isThere = [200, true, 200, null];
  expect([teacher.room.code, await answersTo(code, teacher.token)]).toEqual([longCode, isThere]);

  await editRoom(code, (room) => (room.shortCodeUntil = Date.now()));
  const wrongTail = longCode.replace(/.$/, (last) => (last === "B" ? "C" : "B"));
  for (const guess of [code, wrongTail]) expect(await answersTo(guess, teacher.token)).toEqual([404, false, 404, 4004]);
  expect(await answersTo(longCode.replace("-", "").toLowerCase(), teacher.token)).toEqual(isThere);
});

test("its alarm is for closing, and its owner can delete it, rows and all", async () => {
  const { teacher, code, closesAt } = await homework();
  const pupil = await (await join(code, "Sam")).do({ type: "begin" });
  expect([pupil.board.status, await alarmOf(code)]).toEqual(["playing", closesAt]);

  teacher.send({ type: "delete-room" });
  await pupil.until(({ closeCode }) => closeCode === 4004);
  expect([await storedRows(code), await alarmOf(code)]).toEqual([{}, null]);
});
