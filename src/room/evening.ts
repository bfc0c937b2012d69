// The running score over a room's games, and what else lies between one game and the next.
import type { MemberId, Place } from "../games/game.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { EveningViews } from "../protocol/server-messages.ts";
import { memberView } from "./member-view.ts";
import { isRemoved } from "./members.ts";
import { type Evening, isPlayedApart, NEW_EVENING, phaseOf, type Room, type Score } from "./room.ts";

export function eveningViews(room: Room): EveningViews {
  const { evening, lastGame } = room;
  const scores = scoresOnShow(room);
  const standings = scores.map(({ member, points, wins }) => ({
    member,
    name: memberView(room, member).name,
    points,
    wins,
  }));
  const views: EveningViews = { evening: { games: evening.games, standings } };
  if (lastGame) {
    const gains = scores.filter(({ gained }) => gained > 0).map(({ member, gained }) => [member, gained]);
    views.lastGame = { startedAt: lastGame.startedAt, gained: Object.fromEntries(gains) };
  }
  if (evening.crowned && scores.length > 0) views.crowned = true;
  if (evening.again.length > 0) views.again = evening.again;
  return views;
}

/** A game's places without those who were removed. Everyone below them moves up. */
export function withoutTheRemoved<Line extends Place>(room: Room, places: Line[]): Line[] {
  const kept = places.filter(({ member }) => !isRemoved(room, member));
  return kept.map((line) => ({ ...line, place: kept.findIndex(({ place }) => place === line.place) + 1 }));
}

/** Adds a game that has just ended: 1 point for playing, and 1 for each player placed below. With no `places`, it gave none. */
export function countGame(room: Room, places: Place[]): Room {
  const scores = new Map(room.evening.scores.map((score) => [score.member, { ...score, gained: 0, won: false }]));
  for (const { member, place } of places) {
    const { points = 0, wins = 0 } = scores.get(member) ?? {};
    const [gained, won] = [1 + places.filter((other) => other.place > place).length, place === 1];
    scores.set(member, { member, points: points + gained, wins: wins + Number(won), gained, won });
  }
  return withEvening(room, {
    games: room.evening.games + Number(places.length > 0),
    scores: bestFirst([...scores.values()]),
  });
}

/** When a winner is removed at the final count, whoever is first now has the win. */
export function passOnWin(room: Room, places: Place[]): Room {
  const isOwed = ({ member, gained, won }: Score) =>
    gained > 0 && !won && places.some((line) => line.member === member && line.place === 1);
  if (!room.evening.scores.some(isOwed)) return room;
  const scores = room.evening.scores.map((one) => (isOwed(one) ? { ...one, wins: one.wins + 1, won: true } : one));
  return withEvening(room, { scores: bestFirst(scores) });
}

/** Two members have turned out to be one person. If both were in the last game, only the better place counts. */
export function withPointsMoved(room: Room, from: MemberId, to: MemberId): Room {
  const { scores, again } = room.evening;
  const [spare, own] = [from, to].map((id) => scores.find(({ member }) => member === id));
  const merged = spare && {
    member: to,
    points: spare.points + (own?.points ?? 0) - Math.min(spare.gained, own?.gained ?? 0),
    wins: spare.wins + (own?.wins ?? 0) - Number(spare.won && own?.won === true),
    gained: Math.max(spare.gained, own?.gained ?? 0),
    won: spare.won || own?.won === true,
  };
  return withEvening(room, {
    scores: merged ? bestFirst([...scores.filter((score) => score !== spare && score !== own), merged]) : scores,
    again: [...new Set(again.map((member) => (member === from ? to : member)))],
  });
}

/** Those who play apart are strangers to one another's screens. */
export function allowsReactions(room: Room): boolean {
  return !room.reactionsOff && !isPlayedApart(room);
}

export function askAgain(room: Room, member: MemberId): Room | Refusal {
  if (phaseOf(room) !== "over") return refuse("wrong-phase", "only-at-final-count");
  return room.evening.again.includes(member) ? room : withEvening(room, { again: [...room.evening.again, member] });
}

/** Crowning is only a show: the points stand until the owner starts afresh. */
export function crown(room: Room, crowned: boolean): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  if (crowned && scoresOnShow(room).length === 0) return refuse("no-standings", "no-standings");
  return withEvening(room, { crowned });
}

export function startAfresh(room: Room): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  return withEvening(room, { ...NEW_EVENING, again: room.evening.again });
}

export function withEvening(room: Room, changes: Partial<Evening>): Room {
  return { ...room, evening: { ...room.evening, ...changes } };
}

/** The points of someone who was removed are kept out of sight, in case that was a mistake. */
function scoresOnShow(room: Room): Score[] {
  return room.evening.scores.filter(({ member }) => !isRemoved(room, member));
}

/** The sort is stable, so whoever was ahead stays ahead of their equals. */
function bestFirst(scores: Score[]): Score[] {
  return scores.sort((one, other) => other.points - one.points || other.wins - one.wins);
}
