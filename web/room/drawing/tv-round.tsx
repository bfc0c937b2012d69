// A round of drawing on the big screen, which has no word and no drawing to show yet.
import * as words from "#words/drawing";
import type { DrawingView } from "../../../src/protocol/drawing.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Heading, Page } from "../../ui/page.tsx";
import { Artists } from "./artists.tsx";
import { Clock, isStoppedByHost } from "./clock.tsx";
import { useSecondsLeft } from "./time.ts";
import { StopButton } from "./waiting.tsx";
import styles from "./tv-round.module.css";

export function TvRound({ visit, round }: { visit: Visit; round: DrawingView }) {
  const seconds = useSecondsLeft(visit.session, round);
  return (
    <Page look={styles.root} sofa>
      <div class={styles.about}>
        <Heading look={styles.heading}>{seconds > 0 ? words.everyoneDraws : words.pencilsDown}</Heading>
        <p>{words.howItWorks}</p>
        <Clock seconds={seconds} round={round} look={styles.clock} />
      </div>
      <section class="panel">
        <Artists visit={visit} round={round} look={round.artists.length > 6 ? styles.many : styles.few} />
      </section>
    </Page>
  );
}

/** The same for someone who watches on a phone. */
export function WatchedRound({ visit, round }: { visit: Visit; round: DrawingView }) {
  return (
    <section class="panel stack">
      <Heading>{words.othersAreDrawing}</Heading>
      <Artists visit={visit} round={round} />
    </section>
  );
}

/** For a presenter's strip. */
export function RoundControls({ visit, round }: { visit: Visit; round: DrawingView }) {
  const isStopped = isStoppedByHost(round);
  return (
    <>
      <Button look="button primary" onClick={() => visit.session.send({ type: "pause", paused: !isStopped })}>
        {isStopped ? words.startClock : words.stopClock}
      </Button>
      <StopButton visit={visit} round={round} look="button small" />
    </>
  );
}
