// The evening's sums, kept a second time from nothing but the results that a TV was shown.
import { isDeepStrictEqual } from "node:util";
import { must } from "./must.ts";

export class Standings {
  #games = 0;
  #sums = new Map();
  #holders = new Map();

  check({ deed, before, after }) {
    const done = deed.refused ? {} : (deed.message ?? {});
    for (const { id, guestOf } of before.room.members) this.#holders.set(id, guestOf ?? id);
    if (done.type === "start-afresh") [this.#games, this.#sums] = [0, new Map()];
    if (done.type === "give-seat" && this.#sums.has(done.to)) {
      this.#add(done.member, this.#sums.get(done.to));
      this.#sums.delete(done.to);
    }
    if (done.type === "remove" && before.room.members.some((one) => one.id === done.member && isPerson(one))) {
      for (const [id, holder] of this.#holders) if (holder === done.member) this.#sums.delete(id);
    }
    if (after.room.phase === "over" && before.room.phase !== "over") this.#count(after);

    const { games, standings } = after.room.evening;
    const shown = new Map(standings.map(({ member, points, wins }) => [member, { points, wins }]));
    const addsUp = games === this.#games && shown.size === standings.length && isDeepStrictEqual(shown, this.#sums);
    must(addsUp, "the evening's standings are the sum of its games");
    const isInOrder = standings.every(({ points }, index) => index === 0 || points <= standings[index - 1].points);
    must(isInOrder && standings.every(({ name }) => name), "the standings have the best first, and a name for each");
    must(after.room.phase === "over" || !after.room.again, "Again! lasts as long as the final count");
  }

  #count({ room, game }) {
    const { places } = game.result;
    if (places.length < 2) return;
    this.#games++;
    for (const { member, place } of places) {
      const holder = room.members.find(({ id }) => id === member)?.guestOf ?? member;
      if (room.members.some((one) => one.id === holder && one.removed && isPerson(one))) continue;
      const levelOrAbove = places.findLastIndex((other) => other.place === place) + 1;
      this.#add(member, { points: 1 + places.length - levelOrAbove, wins: Number(place === 1) });
    }
  }

  #add(member, more) {
    const { points, wins } = this.#sums.get(member) ?? { points: 0, wins: 0 };
    this.#sums.set(member, { points: points + more.points, wins: wins + more.wins });
  }
}

const isPerson = ({ bot, guestOf }) => !bot && !guestOf;
