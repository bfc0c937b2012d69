// A round of drawing, on a player's own screen.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as words from "#words/drawing";
import { offline } from "#words/room";
import type { DrawingView } from "../../../src/protocol/drawing.ts";
import { areTitlesHidden } from "../../games/drawings/names.ts";
import type { Visit } from "../../session/visit.ts";
import { ScreenButtons } from "../../table/screen-buttons.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Heading } from "../../ui/page.tsx";
import { Avatar, findPlayer, type Player } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
import { Clock, ClockButton } from "./clock.tsx";
import { changeDraft, draftFor, forgetDrafts, useHandingIn } from "./drafts.ts";
import { Easel } from "./easel.tsx";
import { useSecondsLeft } from "./time.ts";
import { useTurnAtDevice } from "./turn-at-device.ts";
import { Waiting } from "./waiting.tsx";
import styles from "./round.module.css";

interface RoundProps {
  visit: Visit;
  round: DrawingView;
  tools: ComponentChildren;
  onClose(): void;
}

export function Round({ visit, round, tools, onClose }: RoundProps) {
  const { session, members, mine } = visit;
  const { startedAt } = round;
  const open = session.prompts.value
    .map((prompt) => draftFor(prompt, startedAt))
    .filter(({ state }) => state === "open");
  // A guest who has just been taken away may still be holding the device.
  const wasShared = useMemo(() => mine.length > 1, []);
  const isShared = wasShared || mine.length > 1;
  const turn = useTurnAtDevice(visit, round, open, isShared);
  const theirs = open.filter(({ prompt }) => prompt.member === turn.artist);
  const seconds = useSecondsLeft(session, round, turn.reserved);
  const isTimeUp = seconds === 0 && round.deadline !== null && session.online.value;

  useHandingIn(session, startedAt);
  useEffect(() => {
    // The pad has gone by now, and has given up the line that was being drawn.
    if (isTimeUp) for (const draft of theirs) changeDraft(draft, () => ({ state: "done" }));
  });
  useEffect(() => {
    playSound("turn");
    return () => session.room.peek()?.drawing || forgetDrafts();
  }, []);

  const [draft] = isTimeUp ? [] : theirs;
  const artist = findPlayer(members, turn.artist ?? null);
  const { of = 1 } = round.artists.find(({ member }) => member === turn.artist) ?? {};
  const secondsToKeep = useMemo(
    () => (seconds * (theirs.length - 1)) / theirs.length,
    [draft?.prompt.id, turn.isCurtained],
  );
  const place = { at: of - theirs.length + 1, of };
  return (
    <main class={styles.root} data-game>
      <header class={styles.bar}>
        <Clock seconds={seconds} round={round} />
        {visit.hosting && !turn.isCurtained && <ClockButton visit={visit} round={round} />}
        <ScreenButtons ui={{ Instructions }} view={null} tools={tools} onClose={onClose} look={styles.buttons} />
      </header>
      {!draft ? (
        <Waiting visit={visit} round={round} isShared={isShared} />
      ) : turn.isCurtained && artist ? (
        <Curtain key={artist.id} artist={artist} onLift={turn.lift} />
      ) : (
        <Easel
          key={draft.prompt.id}
          draft={draft}
          place={place}
          artist={isShared ? artist : undefined}
          takesTitle={!areTitlesHidden(visit.room)}
          isOffline={!session.online.value}
          isOverdue={seconds < secondsToKeep}
        />
      )}
      <p class="visually-hidden" role="alert">
        {!session.online.value && offline}
      </p>
    </main>
  );
}

function Curtain({ artist, onLift }: { artist: Player; onLift(): void }) {
  return (
    <div class={clsx("stack", styles.curtain)}>
      <Avatar player={artist} look={styles.mark} />
      <Heading>{words.passTo(artist)}</Heading>
      <p>{words.lookAway}</p>
      <Button look="button primary" onClick={onLift}>
        {words.showMyWord}
      </Button>
      <StrayTapShield />
    </div>
  );
}

function Instructions() {
  return (
    <>
      <p>{words.howItWorks}</p>
      <p>{words.noLetters}</p>
    </>
  );
}
