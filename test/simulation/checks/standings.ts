// The evening's sums, kept a second time from nothing but the results that a TV was shown. One person is one line in them.
import { isDeepStrictEqual } from "node:util";
import { must } from "./must.ts";

export class Standings {
  #games = 0;
  /** By member: `points` and `wins`, and what the last game gave of each. */
  #sums = new Map();

  check({ deed, before, after, attendance }) {
    const done = deed.refused ? {} : (deed.message ?? {});
    const isRemoved = (id) => attendance.isRemoved(id);
    const places = after.game?.result?.places ?? [];
    if (done.type === "start-afresh") [this.#games, this.#sums] = [0, new Map()];
    if (done.type === "give-seat") this.#merge(done.to, done.member);
    if (before.room.phase !== "over" && places.length > 0) this.#count(after);
    for (const { member } of places.filter(({ place }) => place === 1)) {
      const sum = this.#sums.get(member);
      if (sum?.gained > 0 && !sum.won) Object.assign(sum, { wins: sum.wins + 1, won: 1 });
    }

    const { evening, members, former = [] } = after.room;
    const { games, standings } = evening;
    must(![...places, ...standings].some(({ member }) => isRemoved(member)), "someone who was removed wins nothing");
    must(places.length === 0 || places[0].place === 1, "a game that places anyone has a winner");
    const shown = new Map(standings.map(({ member, points, wins }) => [member, { points, wins }]));
    const due = [...this.#sums]
      .filter(([id]) => !isRemoved(id))
      .map(([id, { points, wins }]) => [id, { points, wins }]);
    const addsUp = games === this.#games && shown.size === standings.length && isDeepStrictEqual(shown, new Map(due));
    must(addsUp, "the evening's standings are the sum of its games, with one line for each person");
    const isInOrder = standings.every(({ points }, index) => index === 0 || points <= standings[index - 1].points);
    must(isInOrder && standings.every(({ name }) => name), "the standings have the best first, and a name for each");
    const isInReach = ({ member }) => [...members, ...former].some(({ id }) => id === member);
    const isRefused = deed.byOwner && deed.refused === "no-such-member" && deed.message.type === "remove";
    const failsToReach = isRefused && shown.has(deed.message.member) && deed.message.member !== deed.from;
    must(standings.every(isInReach) && !failsToReach, "the host can reach every line of the standings");
    must(after.room.phase === "over" || !after.room.again, "Again! lasts as long as the final count");
  }

  #count({ room, game }) {
    for (const sum of this.#sums.values()) Object.assign(sum, { gained: 0, won: 0 });
    if (room.seats.length < 2) return;
    this.#games++;
    const { places } = game.result;
    for (const { member, place } of places) {
      const gained = 1 + places.length - (places.findLastIndex((other) => other.place === place) + 1);
      const { points = 0, wins = 0 } = this.#sums.get(member) ?? {};
      this.#sums.set(member, { points: points + gained, wins, gained, won: 0 });
    }
  }

  #merge(spare, seat) {
    const both = [spare, seat].flatMap((id) => this.#sums.get(id) ?? []);
    if (!this.#sums.delete(spare)) return;
    const [gained, won] = ["gained", "won"].map((part) => Math.max(...both.map((sum) => sum[part])));
    const earlier = (total, last) => both.reduce((all, sum) => all + sum[total] - sum[last], 0);
    this.#sums.set(seat, {
      points: earlier("points", "gained") + gained,
      wins: earlier("wins", "won") + won,
      gained,
      won,
    });
  }
}
