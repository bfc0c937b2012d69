import * as words from "#words/room";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import { codeHidden, toggleCodeHidden, useInviteOrigin } from "../session/invites.ts";
import { Button } from "../ui/buttons.tsx";
import { Name } from "../ui/players.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import "./invite-card.css";

export function InviteCard({ room }: { room: RoomView }) {
  const url = `${useInviteOrigin()}/join/${room.code}`;
  const link = { look: "button small", content: { url }, copied: words.linkCopied };
  return (
    <>
      <RoomCode room={room} />
      <div class="invite-buttons">
        {"share" in navigator && <ShareButton label={words.share} {...link} sheet />}
        <ShareButton label={words.copyLink} {...link} sheet={false} />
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
