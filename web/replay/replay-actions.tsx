import { useMemo } from "preact/hooks";
import type { FinishedGame } from "../../src/protocol/server-messages.ts";
import { ShareButton } from "../review/share-button.tsx";
import { useInviteOrigin } from "../screens/lobby/invite-link.ts";
import { encodeReplay } from "./link.ts";

/** `watching` says that this is the replay's own page. */
export function ReplayActions({ finished, watching = false }: { finished: FinishedGame; watching?: boolean }) {
  const path = useMemo(() => `/replay#${encodeReplay(finished)}`, [finished]);
  return (
    <div class="row replay-actions">
      <ShareButton label="Share replay" look="button small share-replay" content={{ url: useInviteOrigin() + path }} />
      {!watching && (
        // In a tab of its own, so that watching it is not leaving the room.
        <a class="button small" href={path} target="_blank" rel="noopener">
          Watch replay
        </a>
      )}
    </div>
  );
}
