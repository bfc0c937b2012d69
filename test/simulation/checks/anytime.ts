// The rules of a game that is played any time, restated from what each player sent and heard.
import { isDeepStrictEqual } from "node:util";
import { must } from "./must.ts";

const DAY = 86_400_000;

/** A time is known only within bounds, since a killed server cannot say when a board was last on show. */
const newGo = () => ({ progress: 0, slips: 0, mistakes: [], least: 0, most: 0 });

/** What each player has done, by member. */
export class Ledger {
  lines = new Map();

  isRunning(member) {
    return this.lines.get(member)?.shownSince !== undefined;
  }

  began(member, goal, now) {
    const line = this.lines.get(member) ?? { go: newGo(), goes: 1, finished: [] };
    if (line.go.progress === goal) Object.assign(line, { go: newGo(), goes: line.goes + 1 });
    if (line.shownSince === undefined) Object.assign(line, { shownSince: now, movedAt: now });
    this.lines.set(member, line);
  }

  /** With `wasKilled`, the clock may have stopped at any time from the last move on. */
  stopped(member, now, wasKilled = false) {
    const line = this.lines.get(member);
    if (line?.shownSince === undefined) return;
    line.go.least += (wasKilled ? line.movedAt : now) - line.shownSince;
    line.go.most += now - line.shownSince;
    line.shownSince = undefined;
  }

  moved(member, { events, board }, goal, now) {
    const line = Object.assign(this.lines.get(member), { movedAt: now });
    const [{ type, picture, text }] = events;
    const { go, firstCard } = line;
    line.firstCard = type === "flipped" && !firstCard ? { picture, text } : undefined;
    if (line.firstCard) return;
    const pairOf = (card) => card.picture ?? card.text.slice(2);
    const gained = firstCard
      ? Number(pairOf(firstCard) === pairOf({ picture, text }))
      : events.filter((event) => event.type === "put-down").length;
    go.progress += gained;
    go.slips += Number(gained === 0);
    if (gained === 0 && firstCard && !picture) go.mistakes.push([firstCard.text, text].sort().reverse().join());
    if (board.result) this.stopped(member, now);
    if (go.progress === goal) line.finished.push(go);
  }

  merged(spare, seat, practice) {
    const [theirs, own] = [this.lines.get(spare), this.lines.get(seat)];
    if (!theirs) return;
    const reach = ({ finished, go }) => (finished[0] ?? go).progress;
    const [kept, other] = own && reach(own) >= reach(theirs) ? [own, theirs] : [theirs, own];
    const finished = [...kept.finished, ...((practice && other?.finished) || [])];
    this.lines.set(seat, { ...kept, finished, goes: kept.goes + (other?.goes ?? 0) });
    this.lines.delete(spare);
  }
}

export function checkReport({ players, pairs, hardest }, { lines }) {
  const rule = "the report adds up from the moves";
  const tries = ({ pair, takenFor }) => takenFor.map((other) => [pairs[pair][0], pairs[other][1]].join());
  const isWithin = (time, goes) =>
    time >= Math.min(...goes.map(({ least }) => least)) && time <= Math.min(...goes.map(({ most }) => most));
  must(isDeepStrictEqual(new Set(players.map(({ member }) => member)), new Set(lines.keys())), rule);
  const wrongOnes = new Map();
  for (const { member, progress, slips, time, goes, best, mistakes } of players) {
    const { finished, go, ...line } = lines.get(member);
    const first = finished[0] ?? go;
    must(progress === first.progress && slips === first.slips && goes === line.goes, rule);
    must(isDeepStrictEqual(new Set(mistakes.flatMap(tries)), new Set(first.mistakes)), rule);
    const isTimed = finished[0] ? isWithin(time, [first]) && isWithin(best.time, finished) : time === null && !best;
    must(isTimed, "a clock runs only while its board is on show and its player can be heard");
    for (const question of new Set(first.mistakes.map((tried) => tried.split(",")[0])))
      wrongOnes.set(question, (wrongOnes.get(question) ?? 0) + 1);
  }
  must(isDeepStrictEqual(new Map(hardest.map((hard) => [pairs[hard.pair][0], hard.players])), wrongOnes), rule);
  must(
    hardest.every((hard, at) => hard.players <= (hardest[at - 1]?.players ?? Infinity)),
    rule,
  );
}

export function checkFrames(sent, { owner, ledger, game, before }) {
  const leaders = [...game.leaders, ...before.leaders].map(({ member }) => member);
  for (const [text, { update, viewers }] of sent) {
    const { board, room, events } = update;
    for (const viewer of viewers) {
      must(!board || board.scores[0].member === viewer, "a board goes to its own player alone");
      must(!events || board, "a board goes to its own player alone");
      const showsCards = text.includes("«") || board?.up?.length > 0 || board?.hands?.[0].cards;
      const isLeft = board?.result || (board?.won && !board.up[0] && !board.active);
      must(!showsCards || isLeft || ledger.isRunning(viewer), "no card of a covered board is sent");
      if (!room) continue;
      must(room.host === owner && room.owner === owner, "no player is ever host");
      const claimed = room.members.find(({ id }) => id === viewer)?.claims;
      const scorers = room.evening.standings.map(({ member }) => member);
      const known = [owner, viewer, claimed, ...leaders, ...scorers];
      const named = [...room.seats, ...[...room.members, ...(room.former ?? [])].map(({ id }) => id)];
      must(viewer === owner || named.every((id) => known.includes(id)), "a player is told only of the leaders");
    }
  }
}

export function checkStandings({ leaders, finished, players }, { lines }) {
  const finishers = [...lines].filter(([, line]) => line.finished[0]).map(([member]) => member);
  const shown = Math.min(10, finished, Math.max(3, Math.floor(finished / 2)));
  must(players === lines.size && finished === finishers.length, "the standings count those who have played");
  const isInOrder = ({ member, time }, at) => finishers.includes(member) && time >= (leaders[at - 1]?.time ?? 0);
  must(leaders.length === shown && leaders.every(isInOrder), "the leaders are the quickest few");
}

export function checkAlarm(alarmAt, { closesAt, result }) {
  const [due, slack] = result ? [closesAt + 30 * DAY, 600_000] : [closesAt, 0];
  must(alarmAt >= due && alarmAt <= due + slack, "the only alarms are for closing and for deletion");
}
