import { expect, test } from "vitest";
import { connect, flip, host, ORIGIN, storedRoom } from "./support.ts";

test.for([
  ["easy", true],
  ["tiny", false],
])(
  "a page of the first release is sent the record of a game only if it knows the level: %s",
  async ([level, knows]) => {
    const ann = await host();
    const { code } = ann.room;
    await ann.do({ type: "start" });
    await ann.do({ type: "deal", options: { level } });
    const { cards } = (await storedRoom(code)).stage.state;
    for (const picture of new Set(cards)) {
      for (const card of [cards.indexOf(picture), cards.lastIndexOf(picture)]) await flip(ann, card);
    }

    const page = async (hello) => (await connect(code, { Origin: ORIGIN, "User-Agent": "Mozilla/5.0" })).do(hello);
    const hasRecord = async (client) =>
      (await client.do({ type: "sync", record: true })).messages.some(({ type }) => type === "record");
    const [oldTv, newTv] = [await page({ type: "watch" }), await page({ type: "watch", features: [] })];
    expect([await hasRecord(oldTv), await hasRecord(newTv), await hasRecord(ann)]).toEqual([knows, true, true]);
    const oldPhone = await page({ type: "join", token: ann.token, name: "" });
    expect((await oldPhone.ask({ type: "get-record" }))?.code).toBe(knows ? undefined : "reload-to-review");
  },
);
