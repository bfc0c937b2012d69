import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";
import { CardFace } from "./drawings.tsx";
import { describeCard } from "./figure-words.ts";
import { lastMoveIn } from "./last-move.ts";
import { poseOnto, poseStyle } from "./pose.ts";
import { useLatest } from "./use-latest.ts";
import { VERSION_NAMES } from "./words.ts";
import "./corners.css";

/** The pile, the last card put down, and the round. */
export function Corners({ frame }: { frame: Frame<Matchstix> }) {
  const { pile, version, round, rounds } = frame.view;
  const matched = useLatest(frame, ["put-down"]);
  const card = lastMoveIn(matched).match?.card;
  return (
    <>
      <p class={pile > 0 ? "stix-corner stix-pile" : "stix-corner stix-pile empty"}>
        <b key={pile}>{pile}</b> <small>in pile</small>
      </p>
      {matched && card && (
        <div key={card} class="stix-corner stix-down" style={poseStyle(poseOnto(card, matched.view.sticks))}>
          <CardFace card={card} label={`Last card put down, ${describeCard(card)}`} />
        </div>
      )}
      <p class="stix-corner stix-round">
        <small>{VERSION_NAMES[version]}</small> {version !== "solitary" && <b>{`Round ${round}/${rounds}`}</b>}
      </p>
    </>
  );
}
