// Everyone plays at once, each on a board of their own.
import { allBoards, boardKeys } from "../../boards/boards.ts";
import { helpOnBoards } from "../../boards/help.ts";
import { type Mode, NO_GAME, NO_RACE, NOT_PLAYING } from "../mode.ts";
import type { Race } from "./clock.ts";
import { follow, setPaused } from "./pause.ts";
import { deal, ended, move, runTimer, timerEndsAt } from "./race.ts";
import { record, report, updates, views } from "./views.ts";

export const race: Mode<Race> = {
  ...NO_GAME,
  deal: (room, { options }, world) => deal(room, options, world),
  carryOut(room, sender, command, world) {
    const isOver = room.stage.timer.kind === "over";
    if (command.type === "end-race") return isOver ? NO_RACE : ended(room, world.now);
    if (isOver) return NOT_PLAYING;
    if (command.type === "pause") return setPaused(room, sender, command.paused, world);
    return command.type === "move" ? move(room, sender, command.turn, command.move, world) : NOT_PLAYING;
  },
  follow,
  giveHelp: helpOnBoards,
  awaits: ({ stage }) => ({ kind: stage.pausedBy || stage.timer.kind === "over" ? "host" : "time" }),
  timerEndsAt,
  runTimer,
  rowKeys: boardKeys,
  states: (room) => allBoards(room).map(({ state }) => state),
  views,
  updates,
  cleared: ({ stage }) => stage.seats.map((seat) => [seat, { board: null }]),
  isPaced: true,
  record,
  report,
};
