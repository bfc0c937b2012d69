// Players take turns at one board.
import { type Mode, NO_GAME, NO_RACE, NOT_PLAYING } from "../mode.ts";
import { giveHelp, objectionToPoint } from "./help.ts";
import { follow, setPaused } from "./pause.ts";
import {
  awaits,
  deal,
  liftCurtain,
  move,
  objectionToLift,
  prepareMove,
  runTimer,
  type Turns,
  timerEndsAt,
} from "./turns.ts";
import { record, updates, views } from "./views.ts";

export const turns: Mode<Turns> = {
  ...NO_GAME,
  deal: (room, { options }, world) => deal(room, options, world),
  carryOut(room, sender, command, world) {
    if (command.type === "end-race") return NO_RACE;
    if (room.stage.timer.kind === "over") return NOT_PLAYING;
    if (command.type === "pause") return setPaused(room, sender, command.paused, world);
    if (command.type === "lift-curtain") return liftCurtain(room, sender, command.turn, world);
    if (command.type === "prepare-move") return prepareMove(room, sender, command.turn, command.move);
    return command.type === "move" ? move(room, sender, command.turn, command.move, world) : NOT_PLAYING;
  },
  objectionToLift,
  objectionToPoint,
  follow,
  giveHelp,
  awaits,
  timerEndsAt,
  runTimer,
  states: ({ stage }) => [stage.state],
  views,
  updates,
  record,
};
