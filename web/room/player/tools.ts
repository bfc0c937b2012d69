import type { ComponentType } from "preact";
import type { Visit } from "../../session/visit.ts";
import type { Player } from "../../ui/players.tsx";
import { HelpSwitch } from "../help/help-switch.tsx";
import { ChangeName, ChangePicture } from "./looks.tsx";
import { BotSkill, MakeHost, Remove, SitOut, TakeSeat } from "./seat.tsx";

export interface ToolProps {
  visit: Visit;
  player: Player;
  /** Closes the player's dialog. */
  onDone(): void;
}

/** What opens from a player's name, in order. A tool draws nothing where this screen may not use it on that player. */
export const PLAYER_TOOLS: ComponentType<ToolProps>[] = [
  TakeSeat,
  BotSkill,
  HelpSwitch,
  ChangeName,
  ChangePicture,
  SitOut,
  MakeHost,
  Remove,
];
