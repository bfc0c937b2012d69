import * as words from "#words/room";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import { copyText } from "../device/sharing.ts";
import { codeHidden, toggleCodeHidden, useInviteOrigin } from "../session/invites.ts";
import { Button } from "../ui/buttons.tsx";
import { Name } from "../ui/players.tsx";
import { showToast } from "../ui/toast.tsx";
import "./invite-card.css";

export function InviteCard({ room }: { room: RoomView }) {
  const url = `${useInviteOrigin()}/join/${room.code}`;
  const copy = async () => showToast((await copyText(url)) ? words.linkCopied : url);
  // Closing the share sheet counts as a failure, and needs no word.
  const share = () => navigator.share({ url }).catch(() => undefined);
  return (
    <>
      <RoomCode room={room} />
      <div class="invite-buttons">
        {"share" in navigator && (
          <Button look="button small" onClick={share}>
            {words.share}
          </Button>
        )}
        <Button look="button small" onClick={copy}>
          {words.copyLink}
        </Button>
        <Button look="button small" onClick={toggleCodeHidden}>
          {codeHidden.value ? words.showCode : words.hideCode}
        </Button>
      </div>
    </>
  );
}

/** The two ways in: the code with where to type it, and the QR code. It is sized by the font around it. */
export function RoomCode({ room: { code, locked } }: { room: RoomView }) {
  const site = useInviteOrigin().replace(/^\w+:\/\//, "");
  const hidden = codeHidden.value;
  // M and W are half as wide again as the other letters, and a code must stay on one line.
  const fontSize = `${1 - 0.07 * code.replace(/[^MW]/g, "").length}em`;
  return (
    <div class="room-code">
      <div>
        <p class="eyebrow">{locked ? words.roomLocked : words.roomCode}</p>
        <p class="code">
          <span style={{ fontSize }}>
            <Name>{hidden ? "•••••" : code}</Name>
          </span>
        </p>
        <p class="quiet">{words.joinAt({ site })}</p>
      </div>
      {!hidden && <img src={`/api/rooms/${code}/qr.svg`} alt={words.qrCode} width="200" height="200" />}
    </div>
  );
}
