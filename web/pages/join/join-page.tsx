import { useLayoutEffect, useState } from "preact/hooks";
import { CLOSE } from "../../../src/protocol/close-codes.ts";
import { codeInUrl } from "../../../src/protocol/room-code.ts";
import {
  forgetIdentity,
  type Identity,
  rememberIdentity,
  rememberName,
  setTabIdentity,
  tabIdentity,
} from "../../device/identity.ts";
import { Connecting, OutOfRoom } from "../../room/notices.tsx";
import { RoomScreens } from "../../room/room-screens.tsx";
import type { Ending } from "../../session/session.ts";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { useVisit } from "../../session/visit.ts";
import type { PageProps } from "../../ui/navigation.ts";
import { Invite, type RefusedName } from "./invite.tsx";

type Step =
  | { at: "invite"; refused?: RefusedName }
  /** `typed` says that the name comes from the invite's field, and is worth offering next time. */
  | { at: "room"; identity: Identity; typed?: boolean }
  | { at: "end"; identity: Identity; typed: boolean; ending: Ending };

/** `/join/:code` is the invite, and then the room itself. */
export default function JoinPage({ param }: PageProps) {
  const code = codeInUrl(param);
  const [step, setStep] = useState<Step>(() => {
    const identity = code ? tabIdentity(code) : undefined;
    return identity?.name ? { at: "room", identity } : { at: "invite" };
  });
  // Whoever made the room has a token already, and it is what makes them host.
  const [founder] = useState(code && step.at === "invite" ? tabIdentity(code) : undefined);
  if (!code) return <OutOfRoom />;

  const join = (identity: Identity, typed: boolean) => {
    // The identity is saved before it is sent, since the room may seat them though its answer never arrives.
    if (identity.name.trim()) rememberIdentity(identity);
    setStep({ at: "room", identity, typed });
  };
  if (step.at === "invite") return <Invite code={code} founder={founder} refused={step.refused} onJoin={join} />;

  const { identity, typed = false } = step;
  if (step.at === "end") return <OutOfRoom ending={step.ending} code={code} onRetry={() => join(identity, typed)} />;

  const end = (ending: Ending) => {
    const refusal = ending.kind === "refused" ? ending.refusal : undefined;
    const badName = refusal?.reason === "bad-name";
    if (badName || (refusal && typed)) forgetIdentity(identity);
    // The tab forgets who it was, so that a reload asks before it takes a place that was refused or given up.
    if (ending.kind !== "closed" || ending.closeCode === CLOSE.left) setTabIdentity(code, (refusal && founder) ?? null);
    setStep(
      badName
        ? { at: "invite", refused: { identity, message: refusal.message } }
        : { at: "end", identity, typed, ending },
    );
  };
  return <Membership identity={identity} typedName={typed} onEnd={end} />;
}

interface MembershipProps {
  identity: Identity;
  typedName: boolean;
  onEnd(ending: Ending): void;
}

/** A member's connection to a room, and what the device remembers of it. */
function Membership({ identity, typedName, onEnd }: MembershipProps) {
  const { code, token } = identity;
  const session = useSession(socketTo(code), { type: "join", token, name: identity.name });
  const ending = session.ending.value;
  const visit = useVisit(session);
  const name = visit?.me?.name;

  useLayoutEffect(() => {
    if (ending) onEnd(ending);
  }, [ending]);
  useLayoutEffect(() => {
    if (name) rememberIdentity({ ...identity, name });
  }, [name]);
  useLayoutEffect(() => {
    if (name && typedName) rememberName(identity.name.trim());
  }, [Boolean(name)]);

  return visit ? <RoomScreens visit={visit} /> : <Connecting session={session} />;
}
