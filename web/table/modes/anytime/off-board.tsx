// What a phone shows while its board is put away: the way on, how things stand, and for the owner the invitation.
import { clsx } from "clsx";
import * as words from "#words/anytime";
import { oneGoHint, practiceHint } from "#words/anytime-offer";
import type { AnytimeBoard, AnytimeView } from "../../../../src/protocol/anytime.ts";
import { setTabIdentity } from "../../../device/identity.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import type { Visit } from "../../../session/visit.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Logo, Page } from "../../../ui/page.tsx";
import { Avatar } from "../../../ui/players.tsx";
import { StrayTapShield } from "../../../ui/stray-taps.tsx";
import { ScreenButtons } from "../../screen-buttons.tsx";
import type { RoomScreenProps } from "../mode.ts";
import { AskForLine, LineQuestion } from "./ask-for-line.tsx";
import { Leaders } from "./leaders.tsx";
import { OwnLine, ownBoardOf } from "./own-line.tsx";
import { OwnerTools } from "./owner-tools.tsx";
import { Title } from "./title.tsx";
import styles from "./off-board.module.css";

type OffBoardProps = RoomScreenProps & {
  ui: GameUi;
  view: AnytimeView;
  /** The board has been asked for, and its code is still on its way. */
  isBusy: boolean;
  onBegin(): void;
};

export function OffBoard(props: OffBoardProps) {
  const { visit, ui, view, invite, forOwner, isBusy, onBegin } = props;
  const { room, me, owning, viewpoint } = visit;
  const board = ownBoardOf(visit);
  const onlyHosts = owning && !board;
  const action = me && nextStep(view, board, owning);
  return (
    <Page as="div" look={styles.root}>
      <div class={styles.bar}>
        <Logo />
        <ScreenButtons {...props} view={board ?? null} look={styles.buttons} />
      </div>
      <main class={clsx("stack", styles.main)}>
        <section class="panel stack">
          <Title room={room} view={view} ui={ui} />
          {me && !onlyHosts && (
            <p class={styles.who}>
              <Avatar player={me} /> <span>{words.playingAs(me)}</span>
            </p>
          )}
          {me && room.presenter?.namesHidden && <p class="quiet">{words.nameIsHidden}</p>}
          {board?.line.progress === view.goal && <h2 class={styles.done}>{words.done}</h2>}
          <OwnLine visit={visit} view={view} />
          {owning && (
            <>
              <h2>{words.sendTheLink}</h2>
              {invite}
              <p class="quiet">{words.nothingToKeepOpen}</p>
            </>
          )}
          <LineQuestion visit={visit} />
          {action && (
            <button
              type="button"
              class={clsx("button", !onlyHosts && !board?.line.first && "primary")}
              aria-busy={isBusy}
              onClick={onBegin}
            >
              {action}
            </button>
          )}
          {action && !onlyHosts && !board?.line.first && (
            <p class="quiet">
              {words.ownClock} {!board && (view.practice ? practiceHint : oneGoHint)}
            </p>
          )}
          {!me && props.children}
        </section>
        <div class="stack">
          <Leaders view={view} viewpoint={viewpoint} />
          {owning && (
            <div class="panel stack">
              {forOwner}
              <OwnerTools visit={visit} view={view} />
            </div>
          )}
          {me && !owning && (
            <div class="links">
              <AskForLine visit={visit} />
              <Button look="text-button" onClick={() => handOver(visit)}>
                {words.someoneElse}
              </Button>
            </div>
          )}
        </div>
      </main>
      {/* The board may go from under a finger, as when the game closes or a tunnel ends. */}
      {board && <StrayTapShield screen />}
    </Page>
  );
}

function nextStep({ goal, practice }: AnytimeView, board: AnytimeBoard | undefined, owning: boolean): string | false {
  if (!board) return owning ? words.playItYourself : words.begin;
  if (!board.result) return words.carryOn;
  return board.line.progress < goal ? words.nextBoard : practice && words.practiseAgain;
}

/** Those who share a device each have a line. The invite offers all who have played on it. */
function handOver({ room }: Visit): void {
  setTabIdentity(room.code, null);
  location.reload();
}
