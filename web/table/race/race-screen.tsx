import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as words from "#words/race";
import type { RaceView } from "../../../src/protocol/race.ts";
import { Heading, Logo } from "../../ui/page.tsx";
import { Avatar, type Viewpoint } from "../../ui/players.tsx";
import { runningGame } from "../../ui/running-game.ts";
import { Log } from "../announcer.tsx";
import { useLastLook } from "../final-count.tsx";
import { Corner, Countdown } from "../game-screen.tsx";
import type { RoomScreenProps } from "../room-ui.ts";
import { describeWinners } from "../turn.ts";
import { ClosingClock, useSecondsLeft } from "./clock.tsx";
import { describeHighlight, milestones, type Snapshot, useHighlight } from "./commentary.ts";
import { HostButton, Locked, OwnLane, OwnPlace } from "./own-race.tsx";
import { countFinished, type Racer, standingsOf } from "./standings.ts";
import { Track } from "./track.tsx";
import "./race-screen.css";

type Props = RoomScreenProps & { snapshot: Snapshot };

/** A race: the track for those who watch, and their own board for those who are still racing. */
export function RaceScreen(props: RoomScreenProps) {
  const { visit, ui, frame, you, players, tv } = props;
  const view = frame.view as RaceView;
  const earlier = useRef<Racer[]>([]);
  const standings = useMemo(() => standingsOf(view, players, earlier.current), [view, visit.room]);
  earlier.current = standings;
  const seconds = useSecondsLeft(view, visit.session.serverNow);
  const snapshot = useMemo(() => ({ view, standings, seconds }), [standings, seconds]);

  useLayoutEffect(() => {
    runningGame.value = view.result ? null : { yourTurn: false };
    return () => {
      runningGame.value = null;
    };
  }, [!view.result]);

  const board = visit.session.board.value;
  const said = useRef<{ snapshot: Snapshot; board: typeof board } | null>(null);
  function say(): ComponentChildren[] {
    const before = said.current;
    said.current = { snapshot, board };
    if (!before) return [view.status === "starting" && words.getReady];
    const ownMoves = board?.before && board !== before.board ? ui.announce(board, props) : [];
    return [...ownMoves, ...milestones(before.snapshot, snapshot, you)];
  }
  const log = <Log cue={useMemo(() => ({}), [snapshot, board])} say={say} />;

  return tv ? <OnTv {...props} snapshot={snapshot} log={log} /> : <OnPhone {...props} snapshot={snapshot} log={log} />;
}

function OnPhone(props: Props & { log: ComponentChildren }) {
  const { visit, ui, snapshot, you } = props;
  const { session } = visit;
  const racer = snapshot.standings.find(({ player }) => player.id === you);
  // Guests share their owner's board, and play on while the owner just watches.
  const playsOn = visit.members.some(({ id, guestOf, out, removed }) => (guestOf ?? id) === you && !out && !removed);
  const own = racer && playsOn ? session.board.value : null;
  const lastLook = useLastLook(own);
  const board = own && (!own.view.result || lastLook) ? own : null;
  const lockEnds = board?.view.status === "showing-miss" && board.view.deadline;

  return (
    <main class={`game-screen race-in-hand${lockEnds ? " locked" : ""}`}>
      <Heading look="banner">
        {lockEnds ? (
          <Locked until={lockEnds} serverNow={session.serverNow} />
        ) : racer && isUnderWay(snapshot) ? (
          <OwnPlace snapshot={snapshot} racer={racer} />
        ) : (
          <span class="banner-words">{describeStatus(snapshot, props)}</span>
        )}
      </Heading>
      <div class="race-strip">
        {racer && board ? <OwnLane snapshot={snapshot} racer={racer} /> : <Callout {...props} />}
        {snapshot.seconds > 0 && <ClosingClock seconds={snapshot.seconds} />}
        {visit.hosting && !snapshot.view.result && <HostButton session={session} />}
      </div>
      <div class={board && snapshot.view.pausedBy ? "game-board paused" : "game-board"}>
        {racer && board ? (
          <ui.Board
            frame={board}
            you={you}
            players={[racer.player]}
            canMove={board.view.status === "playing" && session.online.value}
            onMove={session.move}
            tv={false}
          />
        ) : (
          <TrackOf {...props} />
        )}
        <CountOfThree {...props} />
      </div>
      <div class="game-notes">{props.children}</div>
      <Corner {...props} />
      {props.log}
    </main>
  );
}

function OnTv(props: Props & { log: ComponentChildren }) {
  const { seconds } = props.snapshot;
  return (
    <main class="game-screen race-on-tv">
      <div class="race-title">
        <Logo />
        <GoalOrFinishers {...props} />
      </div>
      <Heading look="race-headline">
        <Callout {...props} />
      </Heading>
      <div class="game-notes">{seconds > 0 ? <ClosingClock seconds={seconds} /> : props.children}</div>
      <div class="game-board">
        <TrackOf {...props} />
        <CountOfThree {...props} />
      </div>
      {props.log}
    </main>
  );
}

/** The goal, until there are finishers to count. */
function GoalOrFinishers({ snapshot: { view, standings }, ui }: Props) {
  const home = countFinished(standings);
  return (
    <span>
      <small class="eyebrow">{home ? words.finishers : words.goal}</small>{" "}
      {home ? words.outOf({ count: home, total: standings.length }) : ui.describeProgress({ count: view.goal })}
    </span>
  );
}

function TrackOf({ snapshot, you, ui }: Props) {
  return (
    <Track standings={snapshot.standings} goal={snapshot.view.goal} you={you} describeProgress={ui.describeProgress} />
  );
}

function CountOfThree({ snapshot: { view }, visit }: Props) {
  if (view.status !== "starting" || view.deadline === null) return null;
  return <Countdown deadline={view.deadline} serverNow={visit.session.serverNow} audible />;
}

/** The latest news, with the mark of whoever made it. */
function Callout(props: Props) {
  const { snapshot, tv } = props;
  const latest = useHighlight(snapshot);
  const highlight = snapshot.view.status === "playing" && latest;
  if (!highlight)
    return (
      <span key={snapshot.view.status} class="race-call">
        {tv ? <span>{describeStatus(snapshot, props)}</span> : <GoalOrFinishers {...props} />}
      </span>
    );
  return (
    <span key={`${highlight.kind} ${highlight.racer.seat}`} class={`race-call ${highlight.kind}`}>
      <Avatar player={highlight.racer.player} />
      <span>{describeHighlight(highlight)}</span>
    </span>
  );
}

/** Until somebody scores there are no places to tell of. */
function isUnderWay({ view, standings }: Snapshot): boolean {
  return view.status === "playing" && standings.some(({ progress }) => progress > 0);
}

function describeStatus(snapshot: Snapshot, viewpoint: Viewpoint): ComponentChildren {
  const { view } = snapshot;
  if (view.result) return describeWinners(view.result, viewpoint);
  if (view.status === "playing") return isUnderWay(snapshot) ? words.raceIsOn : words.go;
  return view.status === "paused" ? words.paused : words.getReady;
}
