import { clsx } from "clsx";
import * as words from "#words/anytime";
import { leaders as leadersTitle } from "#words/race";
import { wins, youWin } from "#words/table";
import type { AnytimeView } from "../../../../src/protocol/anytime.ts";
import type { Viewpoint } from "../../../ui/players.tsx";
import { describeFinish } from "../../finish-time.ts";
import { type Outcome, outcomeOf } from "../../outcome.ts";
import { PlaceList } from "../../place-list.tsx";

export function anytimeOutcome({ leaders }: AnytimeView, viewpoint: Viewpoint): Outcome {
  const times = leaders.map(({ time }) => time);
  const outcome = outcomeOf(leaders, viewpoint, ({ time }) => ({ figure: describeFinish(time, times) }));
  const [first, second] = outcome.placings;
  if (!first) return { ...outcome, heading: words.nobodyFinished };
  // A screen knows of few players, so it would take the only one to finish for someone who played alone.
  return second ? outcome : { ...outcome, heading: first.yours ? youWin : wins(first.player) };
}

export function Leaders({ view, viewpoint, look }: { view: AnytimeView; viewpoint: Viewpoint; look?: string }) {
  const { placings } = anytimeOutcome(view, viewpoint);
  return (
    <section class={clsx("panel stack", look)} aria-label={leadersTitle}>
      <h2>{leadersTitle}</h2>
      {placings[0] ? (
        <PlaceList variant="standings" label={leadersTitle} placings={placings} />
      ) : (
        <p>{words.noLeaders}</p>
      )}
      {view.finished > 0 && <p class="quiet">{words.finishedSoFar(view)}</p>}
    </section>
  );
}
