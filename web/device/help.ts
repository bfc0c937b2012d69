import type { Help, MemberId } from "../../src/games/game.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import { lastName, rememberedPairs } from "./identity.ts";
import { deviceStore } from "./storage.ts";

/** Whoever next gives this name on this device gets this help. */
export function rememberHelp(name: string, help: Help): void {
  const others = rememberedPairs<Help>("help").filter(([known]) => known !== name);
  deviceStore.write("help", [...(help ? [[name, help]] : []), ...others].slice(0, LIMITS.seats));
}

/** A member who `joined` from here is remembered by their name as it was typed, which the room may have numbered or hidden. */
export function rememberHelpOf(
  { members, presenter }: Pick<RoomView, "members" | "presenter">,
  member: MemberId,
  help: Help,
  joined: boolean,
): void {
  const shown = members.find(({ id }) => id === member)?.name ?? "";
  const isAsTyped = joined && (presenter?.namesHidden || shown.replace(/ \d+$/, "") === lastName());
  rememberHelp(isAsTyped ? lastName() : shown, help);
}
