import { useMemo } from "preact/hooks";
import type { ModeId } from "../../../src/protocol/client-messages.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { type Loader, useLoaded } from "../../ui/use-loaded.ts";
import type { Mode, RoomUi } from "./mode.ts";
import turns from "./turns/index.tsx";

/** Turns come with the first script. Any other mode gives its own name as its views' `kind`, and is fetched then. */
const OTHER_MODES: Record<Exclude<ModeId, "turns">, Loader<Mode>> = {
  race: () => import("./race/index.tsx"),
  anytime: () => import("./anytime/index.tsx"),
};

const loadArtwork = () => import("../../session/artwork.ts");

/**
 * The screens for the game on the table, or for the one that is given. It is `undefined` until their code has loaded, and
 * the artwork and the cards' own code of a game that is being played, without which a flip could not be named.
 */
export function useRoomUi(
  { room, session }: Visit,
  id = room.game,
  view: { kind?: string | undefined } | undefined = session.frame.value?.view,
): RoomUi | undefined {
  const game = useLoaded(GAME_ENTRIES[id].load);
  const [, load] = Object.entries(OTHER_MODES).find(([kind]) => kind === view?.kind) ?? [];
  const loaded = useLoaded(load);
  const mode = load ? loaded : turns;
  const ui = useMemo(() => game && mode?.(game, session), [game, mode]);
  const hasArtwork = useLoaded(room.artwork && loadArtwork);
  const isPlaying = room.phase === "playing";
  const loadPart = isPlaying && game?.boardPart?.(room);
  const lacksPart = !useLoaded(loadPart) && loadPart;
  return ((room.artwork && !hasArtwork?.(session)) || lacksPart) && isPlaying ? undefined : ui;
}
