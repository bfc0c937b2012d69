import { useLayoutEffect, useState } from "preact/hooks";
import { codeInUrl } from "../../../src/protocol/room-code.ts";
import { type Identity, rememberIdentity, rememberName, tabIdentity } from "../../device/identity.ts";
import { Connecting } from "../../room/notices.tsx";
import { NoSuchRoom, RoomEnded } from "../../room/room-ended.tsx";
import { RoomScreens } from "../../room/room-screens.tsx";
import type { Ending } from "../../session/session.ts";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { visitOf } from "../../session/visit.ts";
import type { PageProps } from "../../ui/navigation.ts";
import { Invite, type RefusedName } from "./invite.tsx";

type Step =
  | { at: "invite"; refused?: RefusedName }
  /** `typed` says that the name comes from the invite's field, and is worth offering next time. */
  | { at: "room"; identity: Identity; typed?: boolean }
  | { at: "end"; identity: Identity; ending: Ending };

/** `/join/:code` is the invite, and then the room itself. */
export default function JoinPage({ param }: PageProps) {
  const code = codeInUrl(param);
  const [step, setStep] = useState<Step>(() => {
    const identity = code ? tabIdentity(code) : undefined;
    return identity?.name ? { at: "room", identity } : { at: "invite" };
  });
  if (!code) return <NoSuchRoom />;

  if (step.at === "invite") {
    const join = (identity: Identity, typed: boolean) => setStep({ at: "room", identity, typed });
    return <Invite code={code} refused={step.refused} onJoin={join} />;
  }

  const { identity } = step;
  if (step.at === "end")
    return <RoomEnded ending={step.ending} code={code} onRetry={() => setStep({ at: "room", identity })} />;

  const end = (ending: Ending) =>
    setStep(
      ending.kind === "refused" && ending.refusal.reason === "bad-name"
        ? { at: "invite", refused: { name: identity.name, message: ending.refusal.message } }
        : { at: "end", identity, ending },
    );
  return <Membership identity={identity} typedName={step.typed ?? false} onEnd={end} />;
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
  const [ending, room] = [session.ending.value, session.room.value];
  const visit = room && visitOf(session, room);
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

  return visit ? <RoomScreens visit={visit} cameAlone={identity.alone ?? false} /> : <Connecting />;
}
