import { useLayoutEffect, useState } from "preact/hooks";
import { CLOSE } from "../../../src/protocol/close-codes.ts";
import { codeInUrl } from "../../../src/protocol/room-code.ts";
import { forgetIdentity, rememberIdentity, rememberName, setTabIdentity, tabIdentity } from "../../device/identity.ts";
import { watchSpareCopy } from "../../kept/watch.ts";
import { Connecting, OutOfRoom } from "../../room/notices.tsx";
import { useOwnNews } from "../../room/own-news.ts";
import { RoomScreens } from "../../room/room-screens.tsx";
import { useLastingRoom } from "../../room/use-lasting-room.ts";
import type { Ending } from "../../session/session.ts";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { useVisit } from "../../session/visit.ts";
import { navigate, type PageProps } from "../../ui/navigation.ts";
import { type Attempt, Invite, type RefusedName } from "./invite.tsx";

type Step =
  | { at: "invite"; refused?: RefusedName }
  | { at: "room"; attempt: Attempt }
  | { at: "end"; attempt: Attempt; ending: Ending };

/** `/join/:code` is the invite, and then the room itself. */
export default function JoinPage({ param }: PageProps) {
  const code = codeInUrl(param);
  const [step, setStep] = useState<Step>(() => {
    const identity = code ? tabIdentity(code) : undefined;
    return identity?.name ? { at: "room", attempt: { identity } } : { at: "invite" };
  });
  // Whoever made the room has a token already, and it is what makes them host.
  const [founder] = useState(code && step.at === "invite" ? tabIdentity(code) : undefined);
  const presents = step.at === "room" && step.attempt.identity.presents;
  useLayoutEffect(() => {
    if (presents) navigate(`/present/${code}`, "replaceState");
  }, [presents]);
  if (!code) return <OutOfRoom />;
  if (presents) return null;

  const join = (attempt: Attempt) => {
    // The identity is saved before it is sent, since the room may seat them though its answer never arrives.
    if (attempt.identity.name.trim()) rememberIdentity(attempt.identity);
    setStep({ at: "room", attempt });
  };
  if (step.at === "invite") return <Invite code={code} founder={founder} refused={step.refused} onJoin={join} />;

  const { attempt } = step;
  const { identity, typed } = attempt;
  if (step.at === "end")
    return <OutOfRoom ending={step.ending} code={code} onRetry={() => join({ ...attempt, knock: true })} />;

  const end = (ending: Ending) => {
    const isKeptOut = ending.kind !== "closed";
    const badName = ending.kind === "refused" && ending.refusal.reason === "bad-name" && ending.refusal;
    if (badName || (isKeptOut && typed)) forgetIdentity(identity);
    // The tab forgets who it was, so that a reload asks before it takes a place that was refused or given up.
    if (isKeptOut || ending.closeCode === CLOSE.left) setTabIdentity(code, (isKeptOut && founder) || null);
    setStep(
      badName ? { at: "invite", refused: { identity, message: badName.message } } : { at: "end", attempt, ending },
    );
  };
  return (
    <Membership
      code={code}
      attempt={attempt}
      onEnd={end}
      onRename={() => setStep({ at: "invite", refused: { identity } })}
    />
  );
}

interface MembershipProps {
  code: string;
  attempt: Attempt;
  onEnd(ending: Ending): void;
  onRename(): void;
}

/** A member's connection to a room, and what the device remembers of it. */
function Membership({ code, attempt: { identity, typed, knock }, onEnd, onRename }: MembershipProps) {
  const { token, mark, help } = identity;
  const session = useSession(socketTo(code), { type: "join", token, name: identity.name, mark, help, knock });
  const ending = session.ending.value;
  const visit = useVisit(session);
  const name = visit?.me?.name;
  useLastingRoom(visit, identity);
  useOwnNews(session, token);

  useLayoutEffect(() => {
    if (ending) onEnd(ending);
  }, [ending]);
  useLayoutEffect(() => {
    // A name that is hidden is still theirs, and is what they would knock with.
    const own = visit?.room.presenter?.namesHidden ? identity.name : name;
    if (own) rememberIdentity({ ...identity, name: own, mark: visit?.me?.mark });
  }, [name, visit?.me?.mark]);
  useLayoutEffect(() => {
    if (name && typed) rememberName(identity.name.trim());
    if (name) watchSpareCopy();
  }, [Boolean(name)]);

  return visit ? <RoomScreens visit={visit} /> : <Connecting session={session} onRename={onRename} />;
}
