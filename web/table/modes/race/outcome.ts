import { h } from "preact";
import * as words from "#words/race";
import type { RaceView } from "../../../../src/protocol/race.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import { findPlayer, type Player, type Viewpoint } from "../../../ui/players.tsx";
import { describeFinish } from "../../finish-time.ts";
import { leadersAmong, type Outcome, outcomeOf } from "../../outcome.ts";

/** Everyone who played on a shared board has a place of their own, so `members` has those who have no seat. */
export function raceOutcome(view: RaceView, viewpoint: Viewpoint, members: Player[], game: GameUi): Outcome {
  const teams = Object.values(view.teams ?? {});
  const mates = teams
    .flat()
    .flatMap((id) => (findPlayer(viewpoint.players, id) ? [] : (findPlayer(members, id) ?? [])));
  const players = [...viewpoint.players, ...mates];
  const places = view.result?.places ?? [];
  const outcome = outcomeOf(places, { ...viewpoint, players }, ({ score, time, slips }) => {
    if (time !== null) return { figure: describeFinish(time, view.times) };
    const missesDecide = places.some((other) => other.time === null && other.score === score && other.slips !== slips);
    const progress = game.describeProgress({ count: score });
    return {
      figure: missesDecide ? [progress, h("br", null), h("small", null, words.misses({ count: slips }))] : progress,
    };
  });

  // Two winners are both named. More would be called a tie, which those at one board are not.
  const winners = outcome.placings.filter(({ place }) => place === 1).map(({ player }) => player);
  const captain = winners[2] && teams.some((team) => winners.every(({ id }) => team.includes(id))) && winners[0];
  return {
    ...outcome,
    named: Math.max(leadersAmong(outcome.placings), captain ? winners.length : 0),
    ...(captain && { heading: words.teamWins(captain), teamName: captain.name }),
  };
}
