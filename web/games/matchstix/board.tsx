import { clsx } from "clsx";
import * as words from "#words/matchstix";
import { sticksOf } from "../../../src/games/matchstix/figures.ts";
import { HAND_SIZE, type Matchstix } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";
import type { BoardProps } from "../game-ui.ts";
import { lastMoveIn, showsScoreSheet, useLatest, VERSION_NAMES } from "./commentary.ts";
import { useHandVisibility } from "./curtain.tsx";
import { CardFace } from "./drawings.tsx";
import { figureParts } from "./figure-words.ts";
import { useHint } from "./hints.ts";
import { LessonOffer, stopOfferingLesson } from "./lesson-offer.tsx";
import { poseOnto, poseStyle } from "./placing.ts";
import { PlayArea } from "./play-area.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import styles from "./board.module.css";

export function Board(props: BoardProps<Matchstix>) {
  const { frame, you, players, tv } = props;
  const { view } = frame;
  const visibility = useHandVisibility(props);
  const seated = visibility.seat !== null && !tv;
  const hinting = useHint(props);

  function onMove(move: Matchstix["move"]): Promise<boolean> {
    stopOfferingLesson();
    return props.onMove(move);
  }

  return (
    <div class={styles.root}>
      {seated && !view.goal && <LessonOffer />}
      <PlayArea
        {...props}
        visibility={visibility}
        canMove={props.canMove && visibility.kind !== "curtained" && visibility.seat === view.active}
        onMove={onMove}
        hinting={seated && view.version === "solitary" && !view.goal ? hinting : null}
        dealt={HAND_SIZE}
        look={styles.playArea}
      >
        <Corners frame={frame} />
      </PlayArea>
      {showsScoreSheet(view) && (
        <ScoreSheet view={view} afterMove={frame.events.length > 0} you={you} players={players} />
      )}
    </div>
  );
}

/** The pile, the last card put down, and the round. */
function Corners({ frame }: { frame: Frame<Matchstix> }) {
  const { pile, version, round, rounds, goal } = frame.view;
  const matched = useLatest(frame, ["put-down"]);
  const card = lastMoveIn(matched).match?.card;
  return (
    <>
      {!goal && (
        <p key={pile} class={clsx(styles.corner, styles.pile, pile === 0 && styles.empty)}>
          {words.inPile({ count: pile })}
        </p>
      )}
      {matched && card && (
        <div key={card} class={clsx(styles.corner, styles.down)} style={poseStyle(poseOnto(card, matched.view.sticks))}>
          <CardFace card={card} look={styles.lastCard} label={words.lastCardDown(figureParts(sticksOf(card)))} />
        </div>
      )}
      <p class={clsx(styles.corner, styles.round)}>
        <small>{!goal && VERSION_NAMES[version]}</small>{" "}
        {version !== "solitary" && <b>{words.roundCorner({ round, rounds })}</b>}
      </p>
    </>
  );
}
