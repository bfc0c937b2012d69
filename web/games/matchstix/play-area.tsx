import { clsx } from "clsx";
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { StickMove } from "../../../src/games/matchstix/moves.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";
import { useBoxSize, useIsBigScreen } from "../../ui/hooks.ts";
import { playsHere, type Viewpoint } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { BoardProps } from "../game-ui.ts";
import { Bar } from "./bar.tsx";
import { lastMoveIn, tell, useLatest } from "./commentary.ts";
import { Curtain, type HandVisibility } from "./curtain.tsx";
import { Figure } from "./figure.tsx";
import { countsOnShow, EnlargeButton, EnlargedHands, Hands } from "./hands.tsx";
import { layOutHands } from "./hands-layout.ts";
import type { Hinting } from "./hints.ts";
import { ListButton, MoveList } from "./move-list.tsx";
import { MirrorButton, useTurning } from "./turning.tsx";
import { useGrip, useReportOfLaidStick } from "./use-grip.ts";
import { useSharedLift } from "./use-shared-lift.ts";
import styles from "./play-area.module.css";

const loadHelp = () => import("./help.tsx");

interface PlayAreaProps extends BoardProps<Matchstix> {
  /** Whose hand is on show. It is left out where the only hand is yours. */
  visibility?: HandVisibility;
  /** How many cards a hand starts with. The fewer, the larger they are drawn. */
  dealt: number;
  /** `null` where there are no hints. */
  hinting: Hinting | null;
  look?: string;
  /** What lies in the corners, around the figure. */
  children?: ComponentChildren;
}

/** The figure, the hands and the means to move: all that a game and a lesson have in common. */
export function PlayArea(props: PlayAreaProps) {
  const { frame, you, players, canMove, onMove, tv, dealt, hinting, children } = props;
  const visibility = props.visibility ?? { kind: "all", seat: you };
  const { seat } = visibility;
  const view = withCardsOf(frame.view, visibility);
  const { sticks, turn } = view;
  const seated = seat !== null && !tv;
  const { ref, ...box } = useBoxSize<HTMLDivElement>();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // The curtain is as large as the hand that it covered. As large as the next, it could come up under a tap on "Cover".
  const counts = useRef(countsOnShow(view, seat, dealt));
  if (visibility.kind !== "curtained") counts.current = countsOnShow(view, seat, dealt);
  const layout = layOutHands(box, { ...counts.current, named: visibility.kind !== "all" }, rem);
  // A big TV has the hands among the scores.
  const isBig = useIsBigScreen();
  const showsHands = box.width > 0 && !(tv && isBig);
  const turning = useTurning(view.hands.flatMap(({ cards = [] }) => cards));
  const Help = useLoaded((view.lit || players.some(({ help }) => help)) && loadHelp);
  const hands = { view, seat, you, players, marks: Help?.marksOn(props), turning: tv ? null : turning };

  const controls = useGrip(sticks, turn, canMove, onMove);
  useReportOfLaidStick(controls, turn, view.deadline ? props.onPrepare : undefined);
  const liftedElsewhere = useSharedLift(props.relay, controls, sticks, turn);
  const [dialog, setDialog] = useState<"moves" | "hands" | null>(null);
  const closeDialog = () => setDialog(null);
  // A dialog would hide the score sheet, and in a pause it would show the cards with the clock stopped.
  if (dialog && (view.status === "paused" || view.status === "between-rounds")) closeDialog();
  useLayoutEffect(closeDialog, [view.status === "over"]);
  useFocusKeptIn(ref);
  const news = useLatest(frame, ["moved", "drew"]);
  const lastMove = useLatest(frame, ["moved"]);
  useSounds(frame, props);

  function chooseFromList(move: StickMove, sure: boolean): void {
    closeDialog();
    (sure ? controls.play : controls.lay)(move);
  }

  return (
    // The area cannot scroll, even in a dialog, so its words grow only with the board.
    <div
      class={clsx(styles.root, layout.side === "beside" && styles.handsBeside, props.look)}
      data-fixed-text
      ref={ref}
    >
      <Figure
        sticks={sticks}
        round={view.round}
        turn={turn}
        {...lastMoveIn(String(lastMove?.view.sticks) === String(sticks) ? lastMove : null)}
        seated={seated}
        controls={controls}
        liftedElsewhere={liftedElsewhere}
        hint={hinting?.hint ?? null}
        signs={Help && <Help.OnFigure board={props} turning={turning} />}
      >
        {children}
        {seated && <ListButton onClick={() => setDialog("moves")} />}
      </Figure>
      <Bar
        sticks={sticks}
        controls={controls}
        seated={seated}
        news={Help?.guidance(props) ?? (news ? tell(news, { you, players }) : "")}
        hinting={hinting}
        covering={visibility.kind === "lifted" ? { isDue: seat !== view.active, cover: visibility.cover } : null}
      >
        {!tv && <MirrorButton turning={turning} />}
        {!tv && view.hands.filter(({ cards }) => cards).length > 1 && (
          <EnlargeButton onClick={() => setDialog("hands")} />
        )}
      </Bar>
      {showsHands &&
        (visibility.kind === "curtained" ? (
          <Curtain next={visibility.next} layout={layout} onLift={visibility.lift} />
        ) : (
          <Hands {...hands} active={view.active} layout={layout} onEnlarge={() => setDialog("hands")} />
        ))}
      {dialog === "hands" && <EnlargedHands {...hands} onClose={closeDialog} />}
      {dialog === "moves" && (
        <MoveList
          sticks={sticks}
          hand={view.hands.find(({ member }) => member === seat)?.cards ?? []}
          turning={turning}
          canMove={controls.free}
          onChoose={chooseFromList}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}

/** A device that several share is sent all their cards. Nothing that is drawn gets more than one person may see. */
function withCardsOf(view: Frame<Matchstix>["view"], { kind, seat }: HandVisibility): Frame<Matchstix>["view"] {
  if (kind === "all") return view;
  const isShown = (member: MemberId) => kind === "lifted" && member === seat;
  return {
    ...view,
    hands: view.hands.map((hand) => (isShown(hand.member) ? hand : { member: hand.member, count: hand.count })),
  };
}

/** A move, a new round or a button's own effect may take away what has the focus, which then goes to the figure. */
export function useFocusKeptIn({ current: area }: RefObject<HTMLElement | null>): void {
  const hadFocus = area?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      area?.querySelector<HTMLElement>('[data-at][tabindex="0"]')?.focus({ preventScroll: true });
    }
  });
}

function useSounds(frame: Frame<Matchstix>, viewpoint: Viewpoint): void {
  useEffect(() => {
    const { view, before, events } = frame;
    if (document.hidden || !before) return;
    if (view.round !== before.round) playSound("deal");
    const move = events.find((event) => event.type === "moved");
    if (!move) return;
    // Your own stick sounded as you played it.
    if (move.auto || !playsHere(viewpoint, move.member)) playSound("place");
    if (events.some(({ type }) => type === "put-down")) playSound("match");
    else if (playsHere(viewpoint, move.member)) playSound("miss");
  }, [frame]);
}
