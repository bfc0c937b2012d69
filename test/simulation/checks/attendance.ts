// Who is here, worked out from the sockets alone, and compared with what the room says.
import { must } from "./must.ts";

export class Attendance {
  /** By id. `lostAt` is when their last socket closed, and `departed` is "leave" or "remove". */
  #people = new Map();
  #now = 0;

  constructor(founder) {
    this.founder = founder;
  }

  /** How long they have had no socket: 0 for a bot, and for ever once they have left. */
  absence(id) {
    const person = this.#people.get(id);
    if (person?.departed) return Infinity;
    return person?.lostAt ? this.#now - person.lostAt : 0;
  }

  /** Their turns are skipped. */
  isGone({ id, out }) {
    return out || this.absence(id) === Infinity || this.#people.get(id)?.missedCall === true;
  }

  check(step) {
    this.#now = step.now;
    if (step.deed.message?.type === "join") this.#admit(step);
    this.#note(step);

    const { members, host, seats } = step.after.room;
    for (const id of this.#people.keys()) {
      const member = members.find((listed) => listed.id === id);
      const belongs = this.absence(id) < 300_000 || id === host || seats.includes(id);
      must(belongs === (member !== undefined), "the list holds the host, the seated and all seen within 5 minutes");
      must((member?.present ?? false) === this.absence(id) < 10_000, "a person is present until 10 s after a drop");
    }
    const bots = members.filter(({ bot }) => bot).length;
    must(bots <= 3 && members.length - bots <= 30, "a room holds at most 30 people and 3 bots");
    must(new Set(members.map(({ name }) => name.toLowerCase())).size === members.length, "no two names are alike");
  }

  #admit({ deed, before }) {
    const { token } = deed.message;
    const [knownId, known] = [...this.#people].findLast(([, person]) => person.token === token) ?? [];
    must((deed.refused === "removed") === (known?.departed === "remove"), "only a removed token is barred");
    // In a crowd, someone who is off the list may have been forgotten.
    const isRemembered = known && (this.#people.size <= 30 || before.room.members.some(({ id }) => id === knownId));
    if (isRemembered && known.departed !== "remove") must(deed.from === knownId, "a known token gets its place back");
    if (deed.refused) return;
    if (deed.from !== knownId) {
      must(!this.#people.has(deed.from), "an id is never used twice");
      must(!before.room.locked || token === this.founder, "a locked room admits nobody new");
    }
    deed.founds = token === this.founder && !known;
    this.#people.set(deed.from, { token, lostAt: null, departed: null, missedCall: false });
  }

  #note({ deed, before, after, sockets, now }) {
    const type = deed.refused ? null : deed.message?.type;
    const departed = this.#people.get({ leave: deed.from, remove: deed.message?.member }[type]);
    if (departed) departed.departed = type;

    for (const [id, person] of this.#people) {
      if (!sockets.some(({ you }) => you === id)) person.lostAt ??= now;
    }
    if (deed.kind === "outage") {
      for (const { id, present, bot } of before.room.members) if (present && !bot) this.#people.get(id).lostAt = now;
    }
    const callRanOut = deed.kind === "alarm" && before.game?.status === "waiting" && now >= before.game.deadline;
    if (callRanOut && after.game?.status !== "paused") this.#people.get(before.game.active).missedCall = true;
  }
}
