// Each player plays a board of their own when they like, on their own clock, until the game closes.
import { allBoards, boardKeys } from "../../boards/boards.ts";
import { helpOnBoards } from "../../boards/help.ts";
import { withoutEvents } from "../../room.ts";
import { type Mode, NO_GAME, NO_RACE, NOT_PLAYING } from "../mode.ts";
import { deal, dealKey } from "./deal.ts";
import { mergeSeats } from "./merge.ts";
import { begin, closed, follow, move, setClosing, stepAway } from "./play.ts";
import { type Anytime, standingsOf } from "./stage.ts";
import { report, updates, views } from "./views.ts";

export const anytime: Mode<Anytime> = {
  ...NO_GAME,
  dealtBy: "owner",
  deal,
  mergeSeats,
  carryOut(room, sender, command, world) {
    const { now } = world;
    if (command.type === "end-race") return NO_RACE;
    if (room.stage.timer.kind === "over") return NOT_PLAYING;
    switch (command.type) {
      case "move":
        return move(room, sender, command.turn, command.move, world);
      case "begin":
        return begin(room, sender, world);
      case "step-away":
        return stepAway(room, sender, now, now);
      case "close":
        return command.at === undefined ? closed(room, now, now) : setClosing(room, command.at, now);
      default:
        return NOT_PLAYING;
    }
  },
  follow,
  giveHelp: helpOnBoards,
  // Nobody waits for anyone, even once it is over, so nobody can be called.
  awaits: () => ({ kind: "time" }),
  timerEndsAt: ({ stage }) => (stage.timer.kind === "over" ? Infinity : stage.closesAt),
  runTimer: (room, { now }) => withoutEvents(closed(room, room.stage.closesAt, now)),
  rowKeys: (room) => [dealKey(room), ...boardKeys(room)],
  states: (room) => allBoards(room).map(({ state }) => state),
  views,
  updates,
  cleared: ({ stage }) => stage.seats.map((seat) => [seat, { board: null }]),
  namedToAll: (room) => standingsOf(room).leaders.map(({ member }) => member),
  report,
};
