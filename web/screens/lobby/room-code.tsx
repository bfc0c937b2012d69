import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { codeHidden, useInviteOrigin } from "./invite-link.ts";
import "./room-code.css";

/** The two ways in: the code with where to type it, and the QR code. It is sized by the font around it. */
export function RoomCode({ room: { code, locked } }: { room: RoomView }) {
  const site = useInviteOrigin().replace(/^\w+:\/\//, "");
  const hidden = codeHidden.value;
  // M and W are half as wide again as the other letters, and a code must stay on one line.
  const fontSize = `${1 - 0.07 * code.replace(/[^MW]/g, "").length}em`;
  return (
    <div class="room-code">
      <div>
        <p class="eyebrow">{locked ? "Room locked" : "Room code"}</p>
        <p class="code">
          <span style={{ fontSize }}>{hidden ? "•••••" : code}</span>
        </p>
        <p class="quiet">
          Join at <b>{site}</b>
        </p>
      </div>
      {!hidden && <img src={`/api/rooms/${code}/qr.svg`} alt="QR code of the invite link" width="200" height="200" />}
    </div>
  );
}
