import { clsx } from "clsx";
import * as words from "#words/race";
import type { MemberId } from "../../../../src/games/game.ts";
import { number } from "../../../../src/words/grammar.ts";
import { useBoxSize } from "../../../ui/hooks.ts";
import { Avatar, Name } from "../../../ui/players.tsx";
import { describeFinish } from "../../finish-time.ts";
import { type Layout, layOutTrack, type Spot } from "./layout.ts";
import type { Racer } from "./standings.ts";
import styles from "./track.module.css";

interface TrackProps {
  standings: Racer[];
  goal: number;
  you: MemberId | null;
  describeProgress(progress: { count: number }): string;
}

const px = (length: number) => `${Math.round(length * 10) / 10}px`;

/** The race as a matchbox: each racer's match slides out of the box, and lights when it reaches the striker. */
export function Track({ standings, goal, you, describeProgress }: TrackProps) {
  const { ref, width, height } = useBoxSize();
  const layout = layOutTrack(standings, goal, width, height);
  const { lanes, laneHeight, box, striker, steps, hasPack, spots } = layout;
  const inLanes = spots.filter(({ lane }) => lane !== null);
  const times = standings.map(({ time }) => time);
  const sizes = {
    "--box": px(box),
    "--striker": px(striker),
    "--lane": px(laneHeight),
    "--lanes": lanes,
    fontSize: px(Math.min(laneHeight * 0.5, box / 7)),
  };

  return (
    <div class={styles.root} data-track>
      <div class={clsx(styles.tray, hasPack && styles.withPack)} ref={ref} style={sizes} aria-hidden="true">
        {width > 0 && (
          // A new size is not a move, so nothing slides to it.
          <div key={`${width} ${height}`}>
            {steps.slice(1, -1).map((x) => (
              <i key={x} class={styles.step} style={{ "--x": px(x) }} />
            ))}
            <div class={styles.striker} />
            {inLanes.map((spot) => (
              <Match key={spot.racer.player.id} spot={spot} />
            ))}
            <div class={styles.box} />
            {inLanes.map((spot) => (
              <Label key={spot.racer.player.id} spot={spot} layout={layout} times={times} />
            ))}
            {spots.map((spot) => (
              <Mark key={spot.racer.player.id} spot={spot} yours={spot.racer.player.id === you} />
            ))}
          </div>
        )}
      </div>
      <ol class="visually-hidden" aria-label={words.leaders}>
        {standings.slice(0, inLanes.length).map(({ player, progress, time }) => (
          <li key={player.id}>
            <Name>{player.name}</Name>{" "}
            {time === null ? describeProgress({ count: progress }) : describeFinish(time, times)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Match({ spot: { x, y, size } }: { spot: Spot }) {
  return <i class={styles.match} style={{ "--x": px(x), "--y": px(y), fontSize: px(size) }} />;
}

/** A name on the box, and a finisher's time on their match. Only those at the front are given a number. */
function Label({ spot: { racer, y }, layout, times }: { spot: Spot; layout: Layout; times: (number | null)[] }) {
  const { player, isTeam, place, progress, time } = racer;
  const leads = place === 1 && progress > 0;
  return (
    <div class={clsx(styles.label, leads && styles.leads)} style={{ "--y": px(y) }}>
      <p>
        {layout.hasPack && <b>{number(place)}</b>}
        <Name look={clsx("name", (isTeam || player.goesByPicture) && styles.twoLines)}>{player.name}</Name>
      </p>
      {time !== null && <span class={styles.time}>{describeFinish(time, times)}</span>}
    </div>
  );
}

function Mark({ spot: { racer, lane, x, y, size }, yours }: { spot: Spot; yours: boolean }) {
  const { player, place, progress, time } = racer;
  return (
    <div
      class={clsx(styles.mark, lane === null && styles.inPack, yours && styles.yours, !player.present && styles.absent)}
      style={{ "--x": px(x), "--y": px(y), fontSize: px(size / 2) }}
      data-seat={player.id}
      data-progress={progress}
    >
      {lane !== null && (time !== null ? <Flame /> : place === 1 && progress > 0 && <Sparks />)}
      <Avatar player={player} look={styles.head} />
    </div>
  );
}

/** A leader is about to catch light. */
function Sparks() {
  return (
    <svg class={styles.sparks} viewBox="-20 -20 40 40" aria-hidden="true">
      <path d="M14 0h5M12 -7l4 -2.5M12 7l4 2.5" />
    </svg>
  );
}

/** The one on the logo. */
function Flame() {
  return (
    <svg class={styles.flame} viewBox="1240 350 215 220" preserveAspectRatio="none" aria-hidden="true">
      <path d="M1350 560c-78 0-118-56-92-112 18-40 66-44 80-88 36 16 48 42 46 70 14-6 24-18 28-34 52 60 44 164-62 164z" />
    </svg>
  );
}
