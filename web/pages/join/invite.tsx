import { useEffect, useState } from "preact/hooks";
import * as words from "#words/invite";
import { shortCode } from "../../../src/protocol/room-code.ts";
import type { RoomSummary } from "../../../src/protocol/server-messages.ts";
import { deviceIdentities, type Identity, lastName, newToken, withPicture } from "../../device/identity.ts";
import { Cover } from "../../games/cover.tsx";
import { GAME_ENTRIES } from "../../games/list.ts";
import { NameForm } from "../../room/name-form.tsx";
import { OutOfRoom } from "../../room/notices.tsx";
import { useHostParts } from "../../room/parts.ts";
import { PictureButton } from "../../room/picture-button.tsx";
import { type Failure, findRoom } from "../../session/api.ts";
import { Button } from "../../ui/buttons.tsx";
import { LanguagePicker } from "../../ui/language-picker.tsx";
import { DeadEnd, Heading, Loading, MessagePage } from "../../ui/page.tsx";
import { Picture, readName } from "../../ui/picture.tsx";
import { Avatar, toPlayers } from "../../ui/players.tsx";
import styles from "./invite.module.css";

export interface RefusedName {
  identity: Identity;
  message?: string;
}

export interface Attempt {
  identity: Identity;
  /** The name comes from the invite's field, and is worth offering next time. */
  typed?: boolean;
  knock?: boolean;
}

interface InviteProps {
  code: string;
  founder: Identity | undefined;
  refused: RefusedName | undefined;
  onJoin(attempt: Attempt): void;
}

export function Invite({ code, founder, refused, onJoin }: InviteProps) {
  const [room, setRoom] = useState<RoomSummary | Failure | null>(() => cameWithThePage(code));
  const [someoneElse, setSomeoneElse] = useState(refused !== undefined);
  // The host's controls arrive while they type their name.
  const Host = useHostParts({ hosting: Boolean(founder) });
  useEffect(() => {
    if (!room) findRoom(code).then(setRoom);
  }, [room]);

  if (!room) return <Loading />;
  if ("error" in room) {
    if (room.error.code === "no-such-room") return <OutOfRoom code={code} />;
    const retry = (
      <Button look="button primary" onClick={() => setRoom(null)}>
        {words.tryAgain}
      </Button>
    );
    return (
      <DeadEnd title={room.error.code === "server-error" ? words.inTrouble : words.noAnswer} action={retry}>
        {room.error.message}
      </DeadEnd>
    );
  }

  const typedAs = (name: string): Attempt => ({
    identity: { code: shortCode(code), token: newToken(), ...founder, ...refused?.identity, ...withPicture(name) },
    typed: true,
    knock: room.locked,
  });
  const seated = deviceIdentities(code).flatMap((identity) => (identity.name ? { identity } : []));
  const last = withPicture(lastName());
  // A picture that was a name last time is one tap, as a typed one is.
  const known = seated[0] || last.name !== last.mark ? seated : [typedAs(last.name)];
  const [inviter] = toPlayers(room.inviter && !seated[0] ? [{ ...room.inviter, present: true, out: false }] : []);
  const { title, blurb } = GAME_ENTRIES[room.game];
  return (
    <MessagePage>
      <div class={styles.game}>
        <Cover game={room.game} />
        <div>
          {inviter ? (
            <p class={styles.inviter}>
              <Avatar player={inviter} /> <span>{words.invitesYou(inviter)}</span>
            </p>
          ) : (
            <p class="eyebrow">{founder ? words.hosting : words.comeAndPlay}</p>
          )}
          <Heading look={styles.title}>{title}</Heading>
          <p class="quiet">{blurb}</p>
        </div>
      </div>
      {room.locked && (someoneElse || !seated[0]) && <p>{words.locked}</p>}
      {known[0] && !someoneElse ? (
        <>
          {known.map((attempt, index) => (
            <Button key={index} look="button primary" onClick={() => onJoin(attempt)}>
              {attempt.identity.mark && <Picture name={attempt.identity.mark} small />}
              <span>{words.continueAs({ name: readName(attempt.identity) })}</span>
            </Button>
          ))}
          <Button onClick={() => setSomeoneElse(true)}>{words.someoneElse}</Button>
        </>
      ) : (
        <>
          <NameForm
            name={refused ? readName(refused.identity) : known[0] ? "" : last.name}
            problem={refused?.message}
            action={founder ? words.openRoom : room.locked ? words.knock : words.join}
            takesFocus
            onSubmit={(name) => onJoin(typedAs(name))}
          />
          <PictureButton taken={room.marks} onChoose={(picture) => onJoin(typedAs(picture))} />
        </>
      )}
      {Host && founder && <Host.PresentButton founder={founder} />}
      <LanguagePicker />
    </MessagePage>
  );
}

/** The worker puts the room in an invite's page, which saves a round trip. A later look at it must ask afresh. */
function cameWithThePage(code: string): RoomSummary | null {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name=room-${shortCode(code)}]`);
  tag?.remove();
  return tag && JSON.parse(tag.content);
}
