import { useLayoutEffect, useState } from "preact/hooks";
import reactionWords from "#words/reactions";
import * as words from "#words/room";
import { anotherCode } from "#words/room-ended";
import { KNOCK_AGAIN } from "../../../src/protocol/close-codes.ts";
import { codeInUrl } from "../../../src/protocol/room-code.ts";
import { keepWatchPass, watchPass } from "../../device/watch-pass.ts";
import { Connecting, Interruptions, OfflineNotice } from "../../room/notices.tsx";
import { reactionsMuted, toggleReactionsMuted } from "../../room/reactions.tsx";
import RoomEnded from "../../room/room-ended.tsx";
import { useLastingRoom } from "../../room/use-lasting-room.ts";
import { codeHidden, toggleCodeHidden } from "../../session/invites.ts";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { useVisit, type Visit } from "../../session/visit.ts";
import { useRoomUi } from "../../table/modes/list.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { LanguagePicker } from "../../ui/language-picker.tsx";
import { type PageProps, path } from "../../ui/navigation.ts";
import { Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BigScreen, useTvAwake } from "./big-screen.tsx";
import { CodePad } from "./code-pad.tsx";
import { Handheld, isHandheld } from "./handheld.tsx";

const loadPresenter = () => import("./presenter-page.tsx");

/** `/watch` is the TV: a code goes in, and from then on it follows the room by itself. `/present` also runs the room. */
export default function TvPage({ param }: PageProps) {
  useLayoutEffect(() => {
    document.documentElement.setAttribute("data-tv", "");
    return () => document.documentElement.removeAttribute("data-tv");
  }, []);

  const [tries, setTries] = useState(0);

  const presents = /^\/present\/./i.test(path.value);
  const PresenterPage = useLoaded(presents && loadPresenter);
  if (presents) return PresenterPage ? <PresenterPage param={param} /> : <Loading />;
  if (!param) return <CodePad />;
  const code = codeInUrl(param);
  return code ? (
    <Watcher key={tries} code={code} knock={tries > 0} onRetry={() => setTries(tries + 1)} />
  ) : (
    <RoomEnded tv />
  );
}

function Watcher({ code, knock, onRetry }: { code: string; knock: boolean; onRetry(): void }) {
  const session = useSession(socketTo(code), { type: "watch", knock, pass: watchPass(code) });
  const pass = session.pass.value;
  useLayoutEffect(() => {
    if (pass) keepWatchPass(code, pass);
  }, [pass]);
  const ending = session.ending.value;
  const visit = useVisit(session);
  const [Screen] = useState(() => (isHandheld() ? Handheld : Tv));
  useTvAwake(visit);
  useLastingRoom(visit);
  const knocksAgain = ending?.kind === "closed" && ending.reason === KNOCK_AGAIN;
  useLayoutEffect(() => {
    if (knocksAgain) onRetry();
  }, [knocksAgain]);
  if (knocksAgain) return null;
  if (ending) return <RoomEnded ending={ending} tv onRetry={onRetry} />;
  if (!visit) {
    return (
      <Connecting session={session}>
        <Link to="/watch">{anotherCode}</Link>
      </Connecting>
    );
  }
  return (
    <>
      <Screen visit={visit} />
      <Interruptions visit={visit} />
      <OfflineNotice session={session} />
    </>
  );
}

function Tv({ visit }: { visit: Visit }) {
  return (
    <BigScreen visit={visit} ui={useRoomUi(visit)}>
      <Button look="text-button" onClick={toggleCodeHidden}>
        {codeHidden.value ? words.showCode : words.hideCode}
      </Button>
      <LanguagePicker />
      <Button look="text-button" onClick={toggleReactionsMuted}>
        {reactionsMuted.value ? reactionWords.unmute : reactionWords.mute}
      </Button>
    </BigScreen>
  );
}
