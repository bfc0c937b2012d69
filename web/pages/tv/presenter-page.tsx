import { useLayoutEffect, useState } from "preact/hooks";
import { SEAT_TAKEN } from "../../../src/protocol/close-codes.ts";
import { codeInUrl } from "../../../src/protocol/room-code.ts";
import { deviceIdentities, forgetIdentity, type Identity, setTabIdentity, tabIdentity } from "../../device/identity.ts";
import { unlistRoom } from "../../device/lasting-rooms.ts";
import { DeckBringer } from "../../room/brought-deck.ts";
import { KeyQuestion } from "../../room/key-question.tsx";
import { Connecting, Interruptions, OfflineNotice } from "../../room/notices.tsx";
import { ReportKeeper } from "../../room/report/latest.tsx";
import RoomEnded from "../../room/room-ended.tsx";
import { SetUpScreen } from "../../room/set-up/set-up.tsx";
import { useLastingRoom } from "../../room/use-lasting-room.ts";
import { usePlayAgain } from "../../room/use-play-again.ts";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { useVisit, type Visit } from "../../session/visit.ts";
import { useRoomUi } from "../../table/modes/list.ts";
import { navigate, type PageProps } from "../../ui/navigation.ts";
import { Loading, Page } from "../../ui/page.tsx";
import { BigScreen, useTvAwake } from "./big-screen.tsx";
import { PresenterControls } from "./presenter-controls.tsx";
import styles from "./presenter-page.module.css";

/** `/present/:code` is the big screen of whoever runs the room. To anyone who copies it off a projector, it is an invite. */
export default function PresenterPage({ param }: PageProps) {
  const code = codeInUrl(param) ?? "";
  const [identity] = useState(() => [tabIdentity(code), ...deviceIdentities(code)].find((one) => one?.presents));
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    if (identity) setTabIdentity(code, identity);
    else navigate(`/join/${param}`, "replaceState");
  }, []);
  return identity ? (
    <Presentation key={tries} code={code} identity={identity} onRetry={() => setTries(tries + 1)} />
  ) : (
    <Loading />
  );
}

function Presentation({ code, identity, onRetry }: { code: string; identity: Identity; onRetry(): void }) {
  const session = useSession(socketTo(code), { type: "present", token: identity.token });
  const ending = session.ending.value;
  const visit = useVisit(session);
  useTvAwake(visit);
  useLastingRoom(visit, identity);
  // The room has been handed over, perhaps in another tab.
  const isRelieved =
    ending?.kind === "closed"
      ? ending.reason === SEAT_TAKEN
      : ending?.kind === "refused" && ending.refusal.reason === "not-host";
  useLayoutEffect(() => {
    if (!isRelieved) return;
    forgetIdentity(identity);
    unlistRoom(code);
    setTabIdentity(code, null);
    navigate(`/watch/${visit?.room.longCode ?? code}`, "replaceState");
  }, [isRelieved]);
  if (isRelieved) return <Loading />;
  if (ending) return <RoomEnded ending={ending} code={code} onRetry={onRetry} />;
  if (!visit) return <Connecting session={session} />;
  return (
    <>
      <Presenter visit={visit} />
      <DeckBringer visit={visit} />
      <ReportKeeper visit={visit} />
      <KeyQuestion visit={visit} />
      <Interruptions visit={visit} />
      <OfflineNotice session={session} />
    </>
  );
}

function Presenter({ visit }: { visit: Visit }) {
  const { room } = visit;
  const ui = useRoomUi(visit);
  const { playAgain, back } = usePlayAgain(visit);

  const setsUp = (room.phase === "table" || back) && !room.crowned && !room.drawing;
  const setUp = setsUp && (
    <Page look={styles.page}>
      <div class={styles.setUp}>
        <SetUpScreen visit={visit} />
      </div>
    </Page>
  );
  return (
    <BigScreen visit={visit} ui={ui} instead={setUp}>
      <PresenterControls visit={visit} ui={ui} onAgain={playAgain} onBackToCount={back} />
    </BigScreen>
  );
}
