import { useState } from "preact/hooks";
import type { Ending } from "../../connection/room-connection.ts";
import { type Identity, tabIdentity } from "../../device/identity.ts";
import type { PageProps } from "../../routes.ts";
import { codeInUrl } from "../code-in-url.ts";
import { NoSuchRoom, RoomEnded } from "../room/room-ended.tsx";
import { RoomPage } from "../room/room-page.tsx";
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
  return <RoomPage identity={identity} typedName={step.typed ?? false} onEnd={end} />;
}
