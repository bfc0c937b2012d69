import { useEffect } from "preact/hooks";
import type { Pair } from "../../../../src/games/deck.ts";
import type { MatchMaker } from "../../../../src/games/match-maker/index.ts";
import type { ShownCard } from "../../../../src/games/match-maker/types.ts";
import { notePair, type Standing } from "../../../decks/progress.ts";
import { noteKeptChange } from "../../../device/storage.ts";
import { playsHere } from "../../../ui/players.tsx";
import type { BoardProps } from "../../game-ui.ts";

/**
 * Has the device remember each pair that is won on a board with one player, who is here. The deck of a replay or a
 * challenge has no id, and so is not remembered.
 */
export function useLearning(
  props: BoardProps<MatchMaker>,
  won: Pick<ShownCard, "text" | "side">[] | null,
  standing: Standing,
): void {
  const { view, events } = props.frame;
  const id = view.scores.length === 1 && playsHere(props, view.scores[0]?.member ?? null) && view.deck?.id;
  useEffect(() => {
    if (!id || !won || events.length === 0) return;
    const faces = [...won].sort((one, other) => Number(one.side) - Number(other.side)).map(({ text }) => text);
    notePair(id, faces as Pair, standing);
    // The spare copy is written once for a game, and not for each pair.
    if (view.result) noteKeptChange();
  }, [props.frame]);
}
