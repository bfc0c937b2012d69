import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as words from "#words/race";
import type { RaceView } from "../../../../src/protocol/race.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import { everyoneIn } from "../../../session/visit.ts";
import { Heading, Logo } from "../../../ui/page.tsx";
import { Avatar } from "../../../ui/players.tsx";
import { runningGame } from "../../../ui/running-game.ts";
import { Log } from "../../announcer.tsx";
import { Banner, BannerWords } from "../../banner.tsx";
import { Countdown } from "../../countdown.tsx";
import { useLastLook } from "../../final-count.tsx";
import { BoardArea, Corner, GameLayout, Notes } from "../../game-layout.tsx";
import { Locked } from "../../locked.tsx";
import type { RoomScreenProps } from "../mode.ts";
import { ClosingClock, useSecondsLeft } from "./closing-clock.tsx";
import { describeHighlight, milestones, type Snapshot, useHighlight } from "./commentary.ts";
import { raceOutcome } from "./outcome.ts";
import { HostButton, OwnLane, OwnPlace } from "./own-race.tsx";
import { countFinished, type Racer, standingsOf } from "./standings.ts";
import { Track } from "./track.tsx";
import styles from "./race-screen.module.css";

type RaceScreenProps = RoomScreenProps & { ui: GameUi };
type Props = RaceScreenProps & { snapshot: Snapshot };

/** A race: the track for those who watch, and their own board for those who are still racing. */
export function RaceScreen(props: RaceScreenProps) {
  const { visit, ui, frame, you, players, tv } = props;
  const view = frame.view as RaceView;
  const earlier = useRef<Racer[]>([]);
  const standings = useMemo(() => standingsOf(view, players, everyoneIn(visit), earlier.current), [view, visit.room]);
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
  // Guests share their holder's board, and play on while the holder just watches.
  const playsOn = visit.mine.some(({ out }) => !out);
  const own = racer && playsOn ? session.board.value : null;
  const lastLook = useLastLook(own);
  const board = own && (!own.view.result || lastLook) ? own : null;
  // A page that is offline cannot know whether the race has stopped for it, so it gives no look at the board either.
  const isCovered = snapshot.view.status === "paused" || !session.online.value;
  const lockEnds = board?.view.status === "showing-miss" && board.view.deadline;

  return (
    <GameLayout edge={Boolean(lockEnds) && "urgent"}>
      <Banner tone={Boolean(lockEnds) && "urgent"} look={styles.ownBanner}>
        {lockEnds ? (
          <Locked until={lockEnds} serverNow={session.serverNow} />
        ) : racer && isUnderWay(snapshot) ? (
          <OwnPlace snapshot={snapshot} racer={racer} />
        ) : (
          <BannerWords>{describeStatus(props)}</BannerWords>
        )}
      </Banner>
      <div class={styles.strip} data-scores>
        {racer && board ? <OwnLane snapshot={snapshot} racer={racer} /> : <Callout {...props} />}
        {snapshot.seconds > 0 && <ClosingClock seconds={snapshot.seconds} />}
        {visit.hosting && !snapshot.view.result && <HostButton visit={visit} look={styles.hostButton} />}
      </div>
      <BoardArea paused={board ? isCovered : Boolean(snapshot.view.pausedBy)}>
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
      </BoardArea>
      <Notes>{props.children}</Notes>
      <Corner {...props} view={props.frame.view} />
      {props.log}
    </GameLayout>
  );
}

function OnTv(props: Props & { log: ComponentChildren }) {
  const { seconds } = props.snapshot;
  return (
    <GameLayout look={styles.onTv}>
      <div class={styles.title}>
        <Logo look={styles.logo} />
        <GoalOrFinishers {...props} />
      </div>
      <Heading look={styles.headline}>
        <Callout {...props} />
      </Heading>
      <div class={styles.tvCorner}>{seconds > 0 ? <ClosingClock seconds={seconds} tv /> : props.children}</div>
      <BoardArea>
        <TrackOf {...props} />
        <CountOfThree {...props} />
      </BoardArea>
      {props.log}
    </GameLayout>
  );
}

/** The goal, until there are finishers to count. */
function GoalOrFinishers({ snapshot: { view, standings }, ui }: Props) {
  const finished = countFinished(standings);
  return (
    <span>
      <small class="eyebrow">{finished ? words.finishers : words.goal}</small>{" "}
      {finished ? words.outOf({ count: finished, total: standings.length }) : ui.describeProgress({ count: view.goal })}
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
      <span key={snapshot.view.status} class={styles.call}>
        {tv ? <span>{describeStatus(props)}</span> : <GoalOrFinishers {...props} />}
      </span>
    );
  return (
    <span key={`${highlight.kind} ${highlight.racer.player.id}`} class={styles.call} data-news={highlight.kind}>
      <Avatar player={highlight.racer.player} look={styles.mark} />
      <span>{describeHighlight(highlight)}</span>
    </span>
  );
}

/** Until somebody scores there are no places to tell of. */
function isUnderWay({ view, standings }: Snapshot): boolean {
  return view.status === "playing" && standings.some(({ progress }) => progress > 0);
}

function describeStatus(props: Props): ComponentChildren {
  const { view } = props.snapshot;
  if (view.result) return raceOutcome(view, props, everyoneIn(props.visit), props.ui).heading;
  if (view.status === "playing") return isUnderWay(props.snapshot) ? words.raceIsOn : words.go;
  if (view.status === "paused") return view.pausedBy ? words.paused : words.reconnecting;
  return words.getReady;
}
