// Who is here, worked out from the sockets alone, and compared with what the room says.
import { attending, namedInGame } from "../interruptions.ts";
import { unansweredIn } from "./calls.ts";
import { must } from "./must.ts";

export class Attendance {
  /**
   * By id. A person has a `token`, and `lostAt` is when their last socket closed. A guest has a `holder`.
   * `departed` is "leave", "remove" or "taken-away".
   */
  #members = new Map();
  #now = 0;

  constructor(founder) {
    /** The token that the room belongs to. checks/host.ts follows it. */
    this.ownerToken = founder;
  }

  tokenOf(id) {
    return this.#members.get(id)?.token;
  }

  /** A seat that was only lent is theirs for good once they own the room. */
  makeOwner(id) {
    const person = this.#members.get(id);
    [this.ownerToken, person.lentBy] = [person.token, undefined];
  }

  /** Whose seat a token opens. */
  seatOf(token) {
    return [...this.#members].find(([, one]) => token && (one.token === token || one.lentBy === token))?.[0];
  }

  /** The person at whose device a member plays. A guest who has gone is at none. */
  deviceOf(id) {
    const { holder, departed } = this.#members.get(id) ?? {};
    return holder ? (departed ? undefined : holder) : id;
  }

  /** The notes that count for a member, which for a guest are their holder's. */
  #notesOn(id) {
    return this.#members.get(this.deviceOf(id) ?? id);
  }

  /** How long they have had no socket: 0 for a bot, and for ever once they have left. */
  absence(id) {
    const person = this.#notesOn(id);
    if (person?.departed) return Infinity;
    return person?.lostAt ? this.#now - person.lostAt : 0;
  }

  isRemoved(id) {
    const member = this.#members.get(id);
    return member?.departed === "remove" || this.#members.get(member?.holder)?.departed === "remove";
  }

  missedCall(id) {
    return this.#notesOn(id)?.missedCall === true;
  }

  /** Their turns are skipped. */
  isGone({ id, out }) {
    return out || this.absence(id) === Infinity || this.missedCall(id);
  }

  /** The people whom a call ending at `deadline` is for. */
  dueACall({ members, seats }, deadline) {
    const wasCutOff = (id) => this.absence(id) >= Math.max(10_000, this.#now - (deadline - 20_000));
    const awaited = members.filter((one) => seats.includes(one.id) && wasCutOff(one.id) && !this.isGone(one));
    return members.map(({ id }) => id).filter((id) => awaited.some((seat) => this.deviceOf(seat.id) === id));
  }

  check(step) {
    const { deed, after } = step;
    this.#now = step.now;
    deed.byOwner = this.tokenOf(deed.from) === this.ownerToken;
    if (deed.message?.type === "join") this.#admit(step, deed.message.token, deed.from);
    if (deed.message?.type === "present" && !deed.refused) this.#members.set(deed.from, { token: deed.message.token });
    if (deed.admitted) this.#admit(step, deed.token, deed.admitted);
    if (deed.message?.type === "add-guest") this.#admitGuest(step);
    this.#note(step);

    const { members, seats, former = [] } = after.room;
    for (const [id, { holder }] of this.#members) {
      const { departed } = this.#notesOn(id);
      const member = attending(after.room).find((listed) => listed.id === id);
      // While the room waits for the answer to a probe, nobody's grace runs out.
      if (step.silentSince && member?.present) continue;
      must((member?.present ?? false) === this.absence(id) < 10_000, "a person is present until 10 s after a drop");
      must(member || this.absence(id) >= 300_000, "the list holds all who were seen within 5 minutes");
      if (!member || member.sameAs) continue;
      const removed = this.isRemoved(id);
      const isMarked =
        !member.left === (removed || !departed) && !member.removed === (!removed && departed !== "taken-away");
      must(isMarked, "someone who left or was removed is shown as that, and nobody else is");
      must(member.guestOf === holder, "a guest is shown as their holder's");
    }
    const fits = members.filter(({ bot }) => bot).length <= 3 && seats.length <= (after.room.mode ? 103 : 33);
    must(fits, "there are at most 3 bots, and 33 seats in turns");
    const named = [...members, ...former].filter(({ id, sameAs }) => !sameAs && !this.isRemoved(id));
    const looks = new Set(named.map(({ name }) => name.toLowerCase().replace("\u0430", "a")));
    must(looks.size === named.length, "no two names are alike");
  }

  #admit({ deed, before, after }, token, id) {
    const knownId = this.seatOf(token);
    const known = this.#members.get(knownId);
    const isBarred = known?.departed === "remove" && !deed.admitted;
    must(isBarred ? deed.refused : deed.refused !== "removed", "only a removed token is barred");
    const { members, phase } = before.room;
    const present = members.filter((one) => !one.bot && this.absence(one.id) < 10_000).map((one) => one.id);
    const playing =
      phase === "playing" ? namedInGame(before).map((seat) => this.#members.get(seat)?.holder ?? seat) : [];
    const isExpected = token === this.ownerToken || [...present, ...playing].includes(knownId);
    const isKeptOut = present.length + this.#guestsOf(knownId).length >= 100 && !isExpected;
    if (deed.refused === "room-full") must(isKeptOut, "only 100 people who are present keep anyone out");
    else if (known && !isBarred) must(id === knownId, "a known token gets its place back");
    if (deed.refused) return;
    must(!isKeptOut, "a full room admits only those who are present, the owner and the running game's players");

    // In a room that has had only one device, a knock in its player's name is lent that seat.
    const lentBy = known?.token === token ? known.lentBy : undefined;
    const recovered = !known && this.#members.get(id);
    if (recovered) must(deed.message.knock && !after.room.owner, "an id is never used twice");
    const missedCall = known?.token === token && !known.lostAt && known.missedCall;
    this.#members.set(id, { token, lentBy: recovered ? (recovered.lentBy ?? recovered.token) : lentBy, missedCall });
  }

  #admitGuest({ deed, before, after }) {
    const { members, host, locked } = before.room;
    const objections = {
      locked: locked && deed.from !== host && !deed.byOwner,
      "too-many-guests": this.#guestsOf(deed.from).length >= 7,
      "room-full": members.filter(({ bot, present }) => present && !bot).length >= 100,
    };
    const due = Object.keys(objections).find((reason) => objections[reason]);
    must(
      deed.refused === due || ["bad-name", "not-seated"].includes(deed.refused),
      "a guest gets in unless a lock or a limit says no",
    );
    if (deed.refused) return;
    const added = after.room.members.find(
      ({ id, present, guestOf }) => present && guestOf && this.deviceOf(id) !== guestOf,
    );
    this.#members.set(added.id, { holder: deed.from });
  }

  #guestsOf(holder) {
    return [...this.#members.keys()].filter((id) => holder && id !== holder && this.deviceOf(id) === holder);
  }

  #giveSeat({ message: { member, to }, byOwner }) {
    const [seat, claimant] = [this.#members.get(member), this.#members.get(to)];
    for (const guest of this.#members.values())
      if ([member, to].includes(guest.holder)) guest.holder = claimant.holder ?? member;
    this.#members.set(member, byOwner ? claimant : { ...claimant, lentBy: seat.lentBy ?? seat.token });
    this.#members.set(to, { departed: "leave" });
  }

  #note(step) {
    const { deed, before, after, sockets, now, silentSince } = step;
    const type = deed.refused ? null : deed.message?.type;
    const [sender, target] = [this.#members.get(deed.from), this.#members.get(deed.message?.member)];
    // These never reach the stored room.
    if (
      deed.kind === "message" &&
      type &&
      !["react", "lift", "choosing", "turn-away"].includes(type) &&
      deed.admitted !== null
    )
      sender.missedCall = false;
    if (type === "make-host") target.missedCall = false;
    if (type === "make-host" && deed.byOwner && before.room.presenter)
      this.#members.set(deed.from, { departed: "leave" });
    if (type === "leave") sender.departed = "leave";
    if (type === "remove" && target)
      target.departed = this.deviceOf(deed.message.member) === deed.from ? "taken-away" : "remove";
    if (type === "remove" && !target && !before.room.members.some(({ id }) => id === deed.message.member)) {
      this.#members.set(deed.message.member, { departed: "remove" });
    }
    if (type === "give-seat") this.#giveSeat(deed);

    for (const [id, person] of this.#members) {
      if (!person.token || sockets.some(({ you }) => you === id)) continue;
      const wasPresent = attending(before.room).some((one) => one.id === id && one.present);
      person.lostAt = step.isOutage && wasPresent ? now : (person.lostAt ?? silentSince ?? now);
    }
    const idler = unansweredIn(step);
    if (idler) this.#members.get(idler).missedCall = true;
    const callRanOut = deed.kind === "alarm" && before.game?.status === "waiting" && now >= before.game.deadline;
    if (!callRanOut || after.game?.status === "paused") return;
    for (const id of this.dueACall(before.room, before.game.deadline)) this.#members.get(id).missedCall = true;
  }
}
