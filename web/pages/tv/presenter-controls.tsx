// What is in a presenter's strip: the next step, the few things that go with it, and the buttons of any table's corner.

import { useState } from "preact/hooks";
import { keepScore, startAfresh } from "#words/crown";
import { crown } from "#words/evening";
import * as hostWords from "#words/host";
import { resume } from "#words/interruptions";
import * as words from "#words/presenter";
import * as roomWords from "#words/room";
import { backToCount } from "#words/set-up";
import type { ClientMessage } from "../../../src/protocol/client-messages.ts";
import { useDrawingParts } from "../../room/drawing/load.ts";
import { DeleteRoom } from "../../room/host/lasting-tools.tsx";
import { AddBot, GameChoice } from "../../room/host/lobby-tools.tsx";
import { NextGame } from "../../room/host/next-game.tsx";
import { ReportButton } from "../../room/report/latest.tsx";
import { RoomMenu } from "../../room/room-menu.tsx";
import { useInviteOrigin } from "../../session/invites.ts";
import type { Visit } from "../../session/visit.ts";
import { ENDINGS } from "../../table/modes/endings.ts";
import type { RoomUi } from "../../table/modes/mode.ts";
import { ScreenButtons } from "../../table/screen-buttons.tsx";
import { Button, IconButton, Outline } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { navigate, useBack } from "../../ui/navigation.ts";
import { ShareButton } from "../../ui/share-button.tsx";
import styles from "./presenter-controls.module.css";

interface ControlsProps {
  visit: Visit;
  ui: RoomUi | undefined;
  onAgain(): void;
  /** Given while the choices for another game stand in front of a final count. */
  onBackToCount: (() => void) | null;
}

type DialogName = "menu" | "game" | "end" | "leave";

const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

export function PresenterControls(props: ControlsProps) {
  const { visit, ui } = props;
  const { session, room } = visit;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = () => setDialog(null);
  if ((dialog === "end" && room.phase !== "playing") || (dialog === "game" && room.phase !== "lobby")) close();
  useBack(() => setDialog("leave"), true);

  const namesHidden = Boolean(room.presenter?.namesHidden);
  const ending = ENDINGS[room.mode ?? "turns"];
  const tools = (
    <>
      {document.fullscreenEnabled && (
        <IconButton icon={<Outline path={CORNERS} />} label={words.fullScreen} onClick={toggleFullScreen} />
      )}
      <IconButton icon="menu" label={roomWords.menu} onClick={() => setDialog("menu")} />
    </>
  );
  return (
    <>
      <NextSteps {...props} endLabel={ending?.label} onOpen={setDialog} />
      <Button look="button small" onClick={() => session.send({ type: "show-names", shown: namesHidden })}>
        {namesHidden ? words.showNames : words.hideNames}
      </Button>
      <ScreenButtons
        ui={ui}
        view={session.frame.value?.view ?? null}
        tools={tools}
        onClose={() => setDialog("leave")}
        look={styles.corner}
      />
      {dialog === "menu" && <RoomMenu visit={visit} onClose={close} />}
      {dialog === "game" && (
        <Dialog title={hostWords.changeGame} onClose={close}>
          <GameChoice visit={visit} />
          <AddBot visit={visit} />
        </Dialog>
      )}
      {dialog === "end" && ending && <Confirm {...ending} onYes={() => session.send(ending.message)} onClose={close} />}
      {dialog === "leave" && (
        <Dialog title={words.stopShowing} onClose={close}>
          <p>{words.roomGoesOn}</p>
          <Button look="button primary" onClick={() => navigate("/")}>
            {words.stopShowing}
          </Button>
          <DeleteRoom visit={visit} />
        </Dialog>
      )}
    </>
  );
}

function NextSteps(props: ControlsProps & { endLabel: string | undefined; onOpen(dialog: DialogName): void }) {
  const { visit, ui, onAgain, onBackToCount, endLabel, onOpen } = props;
  const { session, room } = visit;
  const Drawing = useDrawingParts(visit);
  const url = `${useInviteOrigin()}/join/${room.longCode}`;
  const sending = (label: string, message: ClientMessage, look = "button small") => (
    <Button look={look} onClick={() => session.send(message)}>
      {label}
    </Button>
  );
  const opening = (label: string, act: () => void) => (
    <Button look="button small" onClick={act}>
      {label}
    </Button>
  );

  if (room.crowned) {
    return (
      <>
        {sending(keepScore, { type: "crown", crowned: false }, "button primary")}
        {sending(startAfresh, { type: "start-afresh" })}
      </>
    );
  }
  if (onBackToCount) return opening(backToCount, onBackToCount);
  const view = session.frame.value?.view;
  const paused = Boolean(view?.pausedBy);
  const copyLink = (
    <ShareButton
      label={roomWords.copyLink}
      look="button small"
      content={{ url }}
      copied={roomWords.linkCopied}
      sheet={false}
    />
  );
  switch (room.phase) {
    case "lobby":
      return (
        <>
          {sending(roomWords.start, { type: "start" }, "button primary")}
          {opening(hostWords.changeGame, () => onOpen("game"))}
          {copyLink}
        </>
      );
    case "table":
      return Drawing && room.drawing ? <Drawing.RoundControls visit={visit} round={room.drawing} /> : null;
    case "playing":
      if (ui?.OwnerTools && view) {
        return (
          <>
            {copyLink}
            <ReportButton visit={visit} look="button small" />
            <ui.OwnerTools visit={visit} view={view} />
          </>
        );
      }
      return (
        <>
          {sending(paused ? resume : hostWords.pause, { type: "pause", paused: !paused }, "button primary")}
          {endLabel && opening(endLabel, () => onOpen("end"))}
        </>
      );
    case "over":
      return (
        <>
          <NextGame visit={visit} onAgain={onAgain} />
          <ReportButton visit={visit} look="button small" onAgain={onAgain} />
          {room.evening.standings[0] && sending(crown, { type: "crown", crowned: true })}
        </>
      );
  }
}

function Confirm({ label, about, onYes, onClose }: { label: string; about: string; onYes(): void; onClose(): void }) {
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{about}</p>
      <Button look="button danger" onClick={onYes}>
        {label}
      </Button>
    </Dialog>
  );
}

function toggleFullScreen(): void {
  const asked = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  asked.catch(() => undefined);
}
