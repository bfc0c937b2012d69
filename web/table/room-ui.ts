import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { GameTypes } from "../../src/games/game.ts";
import type { GameUi } from "../games/game-ui.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameScreen, type GameScreenProps } from "./game-screen.tsx";

export type RoomScreenProps = GameScreenProps<GameTypes> & { visit: Visit };

/** A game as it is being played in a room: in turns, or as a race. */
export interface RoomUi extends GameUi {
  /** The whole screen while the game runs. */
  Screen: ComponentType<RoomScreenProps>;
}

const loadRace = () => import("./race/index.tsx");

/**
 * The UI of the room's current game, or of the game `id` if one is given. It is `undefined` until its code has loaded.
 */
export function useRoomUi(
  { room, session }: Visit,
  id = room.game,
  view = session.frame.value?.view,
): RoomUi | undefined {
  const racing = view?.kind === "race";
  const game = useLoaded(GAME_ENTRIES[id].load);
  const raceOf = useLoaded(racing && loadRace);
  return useMemo(
    () => game && (racing ? raceOf?.(game, session) : { ...game, Screen: GameScreen }),
    [game, racing, raceOf],
  );
}
