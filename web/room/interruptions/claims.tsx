// Taking a seat back: the question to someone who arrives, their wait, and the host's answer.
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/interruptions";
import type { MemberId } from "../../../src/games/game.ts";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { tabStore } from "../../device/storage.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Avatar, findPlayer, type Player } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
import { showToast } from "../../ui/toast.tsx";
import { Prompt, PromptButton } from "./prompt.tsx";
import { isNamesake, seatsToOffer } from "./whose-seat.ts";
import styles from "./claims.module.css";

export function Claims({ visit, onArrival }: { visit: Visit; onArrival: RoomView }) {
  const { members, me, hosting } = visit;
  // The host answers one at a time. The TV shows the same one, so that the whole room can say whether it is true.
  const claimant = (hosting || !me) && members.find(({ claims }) => claims);
  return (
    <>
      {me && <OwnClaim key={me.id} visit={visit} me={me} onArrival={onArrival} />}
      {claimant && <Request key={`${claimant.id} ${claimant.claims}`} visit={visit} claimant={claimant} />}
    </>
  );
}

function OwnClaim({ visit, me, onArrival }: { visit: Visit; me: Player; onArrival: RoomView }) {
  const { session, room, members, host, hosting } = visit;
  const asker = `${room.code} ${me.id}`;
  const [hasAnswered, setHasAnswered] = useState(() => tabStore.read("seat-asked") === asker);
  const [isLooking, setIsLooking] = useState(false);

  const wanted = useRef(me.claims);
  useEffect(() => {
    if (wanted.current && !me.claims) showToast(words.notGiven);
    wanted.current = me.claims;
  }, [me.claims]);

  const answer = (member: MemberId | null) => {
    tabStore.write("seat-asked", asker);
    setHasAnswered(true);
    wanted.current = undefined;
    if (member || me.claims) session.send({ type: "claim", member });
  };

  const claimed = findPlayer(members, me.claims ?? null);
  if (claimed) {
    const { name } = claimed;
    return hosting ? null : (
      <Prompt says={host?.present ? words.askingHost({ host: host.name, name }) : words.askingNextHost({ name })}>
        <PromptButton onClick={() => answer(null)}>{words.cancel}</PromptButton>
      </Prompt>
    );
  }

  const seats = hasAnswered ? [] : seatsToOffer(visit, onArrival);
  if (!seats[0]) return null;
  if (!isLooking && !isNamesake(me.name, seats[0].name)) {
    return (
      <Prompt says={words.hereBefore}>
        <PromptButton onClick={() => setIsLooking(true)}>{words.findSeat}</PromptButton>
        <PromptButton onClick={() => answer(null)}>{words.no}</PromptButton>
      </Prompt>
    );
  }
  return (
    <Dialog title={words.isThisYou} onClose={() => answer(null)} partOfTurn>
      <p>{words.seatExplained}</p>
      {seats.map((seat) => (
        <Button
          key={seat.id}
          look={isNamesake(me.name, seat.name) ? "button primary" : "button"}
          onClick={() => answer(seat.id)}
        >
          <Avatar player={seat} look={styles.mark} />
          <span class={styles.claim}>{words.iAm(seat)}</span>
        </Button>
      ))}
      <Button onClick={() => answer(null)}>{words.iAmNew}</Button>
      {!isLooking && <StrayTapShield />}
    </Dialog>
  );
}

function Request({ visit: { session, members, me, hosting }, claimant }: { visit: Visit; claimant: Player }) {
  useEffect(() => playSound("join"), []);
  const seat = findPlayer(members, claimant.claims ?? null);
  if (!seat) return null;
  const isOwn = claimant === me;
  const give = () => session.send({ type: "give-seat", member: seat.id, to: claimant.id });
  return (
    <Prompt says={isOwn ? words.youAskForSeat(seat) : words.asksForSeat({ name: claimant.name, seat: seat.name })}>
      {hosting && (
        <>
          <PromptButton yes onClick={give}>
            {isOwn ? words.takeSeat : words.giveSeat}
          </PromptButton>
          <PromptButton onClick={() => session.send({ type: "decline-claim", member: claimant.id })}>
            {isOwn ? words.cancel : words.decline}
          </PromptButton>
        </>
      )}
    </Prompt>
  );
}
