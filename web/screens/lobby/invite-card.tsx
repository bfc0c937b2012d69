import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { Button } from "../../components/button.tsx";
import { showToast } from "../../components/toast.tsx";
import { copyText } from "../../device/clipboard.ts";
import { codeHidden, toggleCodeHidden, useInviteOrigin } from "./invite-link.ts";
import { RoomCode } from "./room-code.tsx";

export function InviteCard({ room }: { room: RoomView }) {
  const url = `${useInviteOrigin()}/join/${room.code}`;
  const copy = async () => showToast((await copyText(url)) ? "Link copied. Send it to your friends!" : url);
  // Closing the share sheet counts as a failure, and needs no word.
  const share = () => navigator.share({ url }).catch(() => undefined);
  return (
    <>
      <RoomCode room={room} />
      <div class="invite-buttons">
        {"share" in navigator && (
          <Button look="button small" onClick={share}>
            Share
          </Button>
        )}
        <Button look="button small" onClick={copy}>
          Copy link
        </Button>
        <Button look="button small" onClick={toggleCodeHidden}>
          {codeHidden.value ? "Show code" : "Hide code"}
        </Button>
      </div>
    </>
  );
}
