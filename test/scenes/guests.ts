// The people of a scene. They are protocol clients, which play as fast as a room allows.
import { setTimeout as sleep } from "node:timers/promises";
import { botMove } from "../../src/games/matchstix/bot.ts";
import { seeded } from "../../src/games/random.ts";
import { newToken } from "../support/client.ts";

export const FAMILY = ["Sam", "Grandma", "Priya", "José"];

const LONG_NAMES = [
  "Maximiliana Wolfgang",
  "WWWWWWWWWWWWWWWWWWWW",
  "Александра Щербакова",
  "عبد الرحمن بن عبدالل",
  "李雷和韩梅梅的好朋友张伟王芳刘洋陈静杨帆",
  "Παναγιώτης Οικονόμου",
  "אברהם יצחק בן שלמה ל",
  "Nguyễn Thị Minh Khai",
  "श्रीनिवास रामानुजन अय्यंगार",
  "👨‍👩‍👧‍👦 The Featherstones!",
];

/** Names of up to 20 characters, in many scripts. From the eleventh on they repeat, as names do. */
export const longNames = (count) => Array.from({ length: count }, (_, index) => LONG_NAMES[index % LONG_NAMES.length]);

/** A room with a person for each of `names`, of whom the first is host. */
export async function gather(clients, game, [hostName, ...names], bots = 0) {
  const host = await clients.host(game, hostName);
  const party = partyAround(clients, host, [host]);
  for (const name of names) await party.join(name);
  for (let bot = 0; bot < bots; bot++) await host.do({ type: "add-bot", level: "easy" });
  return party;
}

/** Nobody yet, in a room that a page has made. Its `host` only watches. */
export async function gatherIn(clients, code) {
  return partyAround(clients, await clients.watch(code), []);
}

function partyAround(clients, host, people) {
  const { code } = host.room;
  const outside = people.includes(host) ? [] : [host];
  const keepAlive = setInterval(() => {
    for (const { socket } of [...people, ...outside]) socket.send("ping");
  }, 10_000).unref();

  async function join(name, token) {
    people.push(await clients.join(code, name, token));
    await host.until(({ room }) => room.members.some(({ id }) => id === people.at(-1).you));
    return people.at(-1);
  }

  async function knock(name) {
    const client = await clients.connect(code);
    outside.push(client);
    await client.ask({ type: "join", token: newToken(), name, knock: true });
  }

  async function deal(options) {
    if (host.room.phase === "playing") await host.do({ type: "to-lobby" });
    if (host.room.phase === "lobby") await host.do({ type: "start" });
    await host.do({ type: "deal", options });
  }

  async function sitOut(person, out = true) {
    await person.do({ type: "sit-out", member: person.you, out });
    await host.until(({ room }) => room.members.find(({ id }) => id === person.you).out === out);
  }

  /** The person who is to move, once bots and pauses are over. Nobody, if the game is. */
  async function mover() {
    const find = ({ game }) => game.status === "playing" && people.find(({ you }) => you === game.active);
    await host.until((client) => client.game.result || find(client));
    return find(host);
  }

  /** Those before them step out for a moment, which passes their turns. */
  async function passTurnTo(person) {
    for (let other = await mover(); other !== person; other = await mover()) {
      await sitOut(other);
      await sitOut(other, false);
    }
  }

  /** Makes the move that `choose` gives for the mover, unless the game is over. */
  async function move(choose) {
    const person = await mover();
    if (!person) return;
    await person.until(({ game }) => game?.turn === host.game.turn && game.status === "playing");
    const before = host.events.length;
    await person.do({ type: "move", turn: host.game.turn, move: choose(person) });
    await host.until(({ events }) => events.length > before);
    // A room takes 20 messages a second from a person, and `do` sends two.
    await sleep(100 / people.length);
  }

  function disperse() {
    clearInterval(keepAlive);
    for (const { socket } of [...people, ...outside]) socket.close();
  }

  return { host, code, people, join, knock, deal, sitOut, mover, passTurnTo, move, disperse };
}

export function bestStick({ you, game }, level = "hard") {
  return botMove({ seat: you, view: game, movesSinceMatch: 0 }, level, seeded(game.turn));
}

/** Careless now and then, so that a review has something to show. */
const humanStick = (person) => bestStick(person, person.game.turn % 3 ? "hard" : "easy");

/** The flips that someone could choose from, who has forgotten nothing of the game on the table. */
export function flipsFor({ messages, game: { columns, rows, gone, up, startedAt } }) {
  const sinceDeal = messages.slice(messages.findIndex(({ game }) => game?.startedAt === startedAt));
  const seen = new Map(sinceDeal.flatMap(({ events = [] }) => events).map(({ card, picture }) => [card, picture]));
  // Seven at a stride reaches every card of every board, and leaves gaps all over it as people do.
  const cards = Array.from({ length: columns * rows }, (_, step) => (step * 7 + 2) % (columns * rows));
  const down = cards.filter((card) => !gone.includes(card) && card !== up[0]?.card);
  const twinOf = (card) => down.find((other) => other !== card && seen.has(card) && seen.get(other) === seen.get(card));
  const sure = up[0] ? twinOf(up[0].card) : down.find((card) => twinOf(card) !== undefined);
  const unseen = down.find((card) => !seen.has(card));
  return { sure, unseen, unsure: down.find((card) => card !== sure) };
}

export function bestFlip(person) {
  const { sure, unseen } = flipsFor(person);
  return { card: sure ?? unseen };
}

/** Plays on until `enough` holds of the game, or it is over. */
export async function playOn({ host, move }, enough = () => false) {
  const choose = host.game.kind === "matchstix" ? humanStick : bestFlip;
  while (!host.game.result && !enough(host.game)) await move(choose);
}

/** Plays Match Maker to its end, with each person stepping out once they have their number of `pairs`. */
export async function playToScores(party, pairs) {
  const { host, people, sitOut } = party;
  const hasEnough = (person) => {
    const seat = people.indexOf(person);
    return host.game.scores[seat].pairs >= pairs[seat];
  };
  for (let person = await party.mover(); person; person = await party.mover()) {
    await (hasEnough(person) ? sitOut(person) : party.move(bestFlip));
  }
  for (const person of people) await sitOut(person, false);
}
