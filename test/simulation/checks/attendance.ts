// Who is here, worked out from the sockets alone, and compared with what the room says.
import { must } from "./must.ts";

export class Attendance {
  /** By id. `lostAt` is when their last socket closed, and `departed` is "leave", "remove" or "forgotten". */
  #people = new Map();
  /** By id: who added them, as `owner`, and `departed` once they themselves are removed or forgotten. */
  #guests = new Map();
  #now = 0;

  constructor(founder) {
    this.founder = founder;
  }

  /** The person at whose device a member plays. A guest who was removed is at none. */
  deviceOf(id) {
    const guest = this.#guests.get(id);
    return guest?.departed ? undefined : (guest?.owner ?? id);
  }

  /** The notes that count for a member, which for a guest are their owner's. */
  #notesOn(id) {
    return this.#people.get(this.deviceOf(id)) ?? this.#guests.get(id);
  }

  /** How long they have had no socket: 0 for a bot, and for ever once they have left. */
  absence(id) {
    const person = this.#notesOn(id);
    if (person?.departed) return Infinity;
    return person?.lostAt ? this.#now - person.lostAt : 0;
  }

  /** Their turns are skipped. */
  isGone({ id, out }) {
    return out || this.absence(id) === Infinity || this.#notesOn(id)?.missedCall === true;
  }

  /** The people whom a call ending at `deadline` is for. */
  dueACall({ members, seats }, deadline) {
    const wasCutOff = (id) => this.absence(id) >= Math.max(10_000, this.#now - (deadline - 20_000));
    const awaited = members.filter((one) => seats.includes(one.id) && wasCutOff(one.id) && !this.isGone(one));
    return members.map(({ id }) => id).filter((id) => awaited.some((seat) => this.deviceOf(seat.id) === id));
  }

  check(step) {
    this.#now = step.now;
    if (step.deed.message?.type === "join") this.#admit(step);
    if (step.deed.message?.type === "add-guest") this.#admitGuest(step);
    this.#note(step);

    const { members, seats } = step.after.room;
    for (const id of [...this.#people.keys(), ...this.#guests.keys()]) {
      const { departed } = this.#notesOn(id);
      const member = members.find((listed) => listed.id === id);
      const belongs = this.absence(id) < 300_000 || this.#isNeeded(id, step.after.room);
      must(belongs === (member !== undefined), "the list holds the host, the seated and all seen within 5 minutes");
      must((member?.present ?? false) === this.absence(id) < 10_000, "a person is present until 10 s after a drop");
      const isMarked =
        !member || (!member.left === (departed !== "leave") && !member.removed === (departed !== "remove"));
      must(isMarked, "someone who left or was removed is shown as that, and nobody else is");
      must(!member || member.guestOf === this.#guests.get(id)?.owner, "a guest is shown as their owner's");
    }
    const fits = members.filter(({ bot }) => bot).length <= 3 && seats.length <= (step.after.room.mode ? 103 : 33);
    must(fits, "there are at most 3 bots, and 33 seats in turns");
    const looks = new Set(members.map(({ name }) => name.toLowerCase().replace("\u0430", "a")));
    must(looks.size === members.length, "no two names are alike");
  }

  #admit({ deed, before, after }) {
    const { token } = deed.message;
    const [knownId, known] = [...this.#people].findLast(([, person]) => person.token === token) ?? [];
    must((deed.refused === "removed") === (known?.departed === "remove"), "only a removed token is barred");
    // In a crowd, someone who is off the list may have been forgotten.
    const isCrowd = this.#people.size + this.#guests.size > 100;
    const isRemembered = known && (!isCrowd || before.room.members.some(({ id }) => id === knownId));
    const { members, host, phase, seats } = before.room;
    const present = members.filter(({ id, bot }) => !bot && this.absence(id) < 10_000).map(({ id }) => id);
    const isExpected =
      known &&
      [...present, host, ...(phase === "playing" ? seats.map((id) => this.deviceOf(id)) : [])].includes(knownId);
    if (isCrowd && known && !deed.refused) this.#forgetUnlistedGuestsOf(knownId, before.room, after.room);
    const isKeptOut = present.length + this.#guestsOf(knownId).length >= 100 && !isExpected;
    if (deed.refused === "room-full") must(isKeptOut, "only 100 people who are present keep anyone out");
    else if (isRemembered && known.departed !== "remove")
      must(deed.from === knownId, "a known token gets its place back");
    if (deed.refused) return;
    must(!isKeptOut, "a full room admits only those who are present, the host and the running game's players");
    if (deed.from !== knownId) {
      this.#freeAPlace(before.room, after.room);
      must(!this.#people.has(deed.from), "an id is never used twice");
      must(!before.room.locked || token === this.founder, "a locked room admits nobody new");
    }
    deed.founds = token === this.founder;
    if (deed.founds) this.founder = null;
    this.#people.set(deed.from, { token, lostAt: null, departed: null, missedCall: false });
  }

  #admitGuest({ deed, before, after }) {
    const { members, host, locked } = before.room;
    const objections = {
      locked: locked && deed.from !== host,
      "too-many-guests": this.#guestsOf(deed.from).length >= 7,
      "room-full": members.filter(({ bot, present }) => present && !bot).length >= 100,
    };
    const due = Object.keys(objections).find((reason) => objections[reason]);
    must(deed.refused === due || deed.refused === "bad-name", "a guest gets in unless a lock or a limit says no");
    if (deed.refused) return;
    this.#freeAPlace(before.room, after.room);
    this.#guests.set(after.room.members.at(-1).id, { owner: deed.from, departed: null });
  }

  #guestsOf(owner) {
    return [...this.#guests.keys()].filter((id) => owner && this.deviceOf(id) === owner);
  }

  #forgetUnlistedGuestsOf(owner, ...rooms) {
    const isListed = (id) => rooms.some(({ members }) => members.some((member) => member.id === id));
    for (const id of this.#guestsOf(owner)) if (!isListed(id)) this.#guests.get(id).departed = "forgotten";
  }

  #isNeeded(id, { host, seats }) {
    return id === host || seats.some((seat) => seat === id || this.#guests.get(seat)?.owner === id);
  }

  #freeAPlace(before, after) {
    const listed = before.members.filter(({ bot }) => !bot);
    const lost = listed.filter(({ id }) => this.absence(id) < 300_000 && !after.members.some((one) => one.id === id));
    const parties = lost.filter(({ guestOf }) => !lost.some(({ id }) => id === guestOf));
    for (const { id, present } of lost) {
      must(
        !present && !this.#isNeeded(id, before) && parties.length === 1 && listed.length >= 100,
        "one absent person is forgotten, with their guests, for a place that is needed",
      );
      (this.#people.get(id) ?? this.#guests.get(id)).departed = "forgotten";
    }
  }

  /** The seat's old token is forgotten. It goes last, since a token's latest entry is the one that counts. */
  #giveSeat({ member, to }) {
    for (const guest of this.#guests.values()) if (guest.owner === to) guest.owner = member;
    this.#people.delete(member);
    this.#people.set(member, { ...this.#people.get(to), missedCall: false });
    this.#people.set(to, { token: null, departed: "forgotten" });
  }

  #note({ deed, before, after, sockets, now }) {
    const type = deed.refused ? null : deed.message?.type;
    const going = { leave: deed.from, remove: deed.message?.member }[type];
    const departed = this.#people.get(going) ?? this.#guests.get(going);
    if (departed) departed.departed = type;
    if (type === "give-seat") this.#giveSeat(deed.message);

    for (const [id, person] of this.#people) {
      if (!sockets.some(({ you }) => you === id)) person.lostAt ??= now;
    }
    if (deed.kind === "outage") {
      for (const { id, present } of before.room.members)
        if (present && this.#people.has(id)) this.#people.get(id).lostAt = now;
    }
    const callRanOut = deed.kind === "alarm" && before.game?.status === "waiting" && now >= before.game.deadline;
    if (!callRanOut || after.game?.status === "paused") return;
    for (const id of this.dueACall(before.room, before.game.deadline)) this.#people.get(id).missedCall = true;
  }
}
