// For someone who has drawn all their words, or came too late to be given any.

import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/drawing";
import { title } from "#words/drawn";
import { offline } from "#words/room";
import { type DrawingView, LAST_CALL } from "../../../src/protocol/drawing.ts";
import { areTitlesHidden } from "../../games/drawings/names.ts";
import { Sketch } from "../../games/drawings/sketch.tsx";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Heading } from "../../ui/page.tsx";
import { WatchingNote } from "../notices.tsx";
import { Reactions } from "../reactions.tsx";
import { Artists } from "./artists.tsx";
import { draftsOf } from "./drafts.ts";
import { timeLeft } from "./time.ts";
import { TitleDialog } from "./title.tsx";
import styles from "./waiting.module.css";

export function Waiting({ visit, round, isShared }: { visit: Visit; round: DrawingView; isShared: boolean }) {
  const [titled, setTitled] = useState<string>();
  const isArtist = round.artists.some(({ member }) => visit.mine.some(({ id }) => id === member));
  // On a shared device, they would show the others what each has drawn.
  const own =
    isShared || areTitlesHidden(visit.room)
      ? []
      : draftsOf(round.startedAt).filter(({ strokes }) => strokes.length > 0);
  const toTitle = own.find(({ prompt }) => prompt.id === titled);
  return (
    <div class={clsx("stack", styles.root)} data-scrolls>
      {!visit.session.online.value && <p class="note">{offline}</p>}
      <WatchingNote visit={visit} />
      <section class="panel stack">
        <Heading look={styles.heading}>{isArtist ? words.yoursAreIn : words.othersAreDrawing}</Heading>
        {!isArtist && !visit.me?.out && <p>{words.youWillPlay}</p>}
        {own[0] && (
          <>
            <p>{words.titleWhileWaiting}</p>
            <div class={styles.own}>
              {own.map(({ prompt, strokes, name }) => (
                <button key={prompt.id} type="button" onClick={() => setTitled(prompt.id)}>
                  <Sketch strokes={strokes} look={styles.sketch} />
                  <span>{name ? title({ title: name }) : words.addTitle}</span>
                </button>
              ))}
            </div>
          </>
        )}
        <Artists visit={visit} round={round} />
      </section>
      {visit.hosting && <StopButton visit={visit} round={round} />}
      <Reactions visit={visit} />
      {toTitle && <TitleDialog draft={toTitle} onClose={() => setTitled(undefined)} />}
    </div>
  );
}

export function StopButton({ visit: { session }, round, look }: { visit: Visit; round: DrawingView; look?: string }) {
  if (round.deadline !== null && timeLeft(session, round) < LAST_CALL) return null;
  return (
    <Button look={look ?? "button"} onClick={() => session.send({ type: "stop-drawing" })}>
      {words.lastSeconds}
    </Button>
  );
}
