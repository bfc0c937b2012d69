import { clsx } from "clsx";
import * as words from "#words/room";
import { CODE_LENGTH } from "../../src/protocol/room-code.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import { codeHidden, toggleCodeHidden, useInviteOrigin } from "../session/invites.ts";
import { Button } from "../ui/buttons.tsx";
import { Name } from "../ui/players.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import styles from "./invite-card.module.css";

export function InviteCard({ room, inLobby }: { room: RoomView; inLobby?: boolean }) {
  const url = `${useInviteOrigin()}/join/${room.longCode}`;
  const link = { look: "button small", content: { url }, copied: words.linkCopied };
  return (
    <>
      <RoomCode room={room} look={inLobby ? styles.lobby : undefined} />
      <div class={styles.buttons}>
        {"share" in navigator && <ShareButton label={words.share} {...link} sheet />}
        <ShareButton label={words.copyLink} {...link} sheet={false} />
        <Button look="button small" onClick={toggleCodeHidden}>
          {codeHidden.value ? words.showCode : words.hideCode}
        </Button>
      </div>
    </>
  );
}

interface RoomCodeProps {
  room: RoomView;
  look?: string | undefined;
}

/** The two ways in: the code with where to type it, and the QR code. It is sized by the font around it. */
export function RoomCode({ room: { code, locked }, look }: RoomCodeProps) {
  const site = useInviteOrigin().replace(/^\w+:\/\//, "");
  const hidden = codeHidden.value;
  // M and W are half as wide again as the other letters, and a code must stay on one line.
  const fontSize = `${CODE_LENGTH / (code.length + code.replace(/[^MW]/g, "").length / 2)}em`;
  return (
    <div class={clsx(styles.root, look)}>
      <div>
        <p class={clsx("eyebrow", styles.label)}>{locked ? words.roomLocked : words.roomCode}</p>
        <p class={clsx(styles.code, code[CODE_LENGTH] && styles.long)}>
          <span style={{ fontSize }}>
            <Name>{hidden ? "•••••" : code}</Name>
          </span>
        </p>
        <p class={styles.address}>{words.joinAt({ site })}</p>
      </div>
      {!hidden && <img src={`/api/rooms/${code}/qr.svg`} alt={words.qrCode} width="200" height="200" />}
    </div>
  );
}
