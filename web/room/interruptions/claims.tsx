// Taking a seat back: the question to someone who arrives, their wait, and the host's answer.
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/interruptions";
import type { MemberId } from "../../../src/games/game.ts";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { tabStore } from "../../device/storage.ts";
import { everyoneIn, type Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Avatar, findPlayer, type Player } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
import { showToast } from "../../ui/toast.tsx";
import { Prompt, PromptButton } from "./prompt.tsx";
import { isNamesake, seatsToOffer, takesTheOwner } from "./whose-seat.ts";
import styles from "./claims.module.css";

export function Claims({ visit, onArrival }: { visit: Visit; onArrival: RoomView }) {
  const { members, me, mine, place, apart } = visit;
  // The host answers one at a time. The TV shows the same one, so that the whole room can say whether it is true.
  const claimant = members.find((one) => one.claims && (!me || mayAnswer(visit, one)));
  return (
    <>
      {place === "server" &&
        !apart &&
        mine.map((who) => <OwnClaim key={who.id} visit={visit} who={who} onArrival={onArrival} />)}
      {claimant && <Request key={`${claimant.id} ${claimant.claims}`} visit={visit} claimant={claimant} />}
    </>
  );
}

function mayAnswer(visit: Visit, claimant: Player): boolean {
  return visit.owning || (visit.hosting && !takesTheOwner(visit, claimant));
}

/** The question to someone at this device, and their wait for the host's answer. */
function OwnClaim({ visit, who, onArrival }: { visit: Visit; who: Player; onArrival: RoomView }) {
  const { session, room, host } = visit;
  const askedKey = `seat-asked:${room.code}:${who.id}`;
  const [hasAnswered, setHasAnswered] = useState(() => tabStore.read(askedKey) === true);
  const [isLooking, setIsLooking] = useState(false);

  const wanted = useRef(who.claims);
  useEffect(() => {
    if (wanted.current && !who.claims) showToast(words.notGiven);
    wanted.current = who.claims;
  }, [who.claims]);

  const answer = (member: MemberId | null) => {
    tabStore.write(askedKey, true);
    setHasAnswered(true);
    wanted.current = undefined;
    if (member || who.claims) session.send({ type: "claim", member, guest: who.guestOf && who.id });
  };

  const claimed = findPlayer(everyoneIn(visit), who.claims ?? null);
  if (claimed) {
    const { name } = claimed;
    const isHeard = host?.present && (host.id === room.owner || !takesTheOwner(visit, who));
    return mayAnswer(visit, who) ? null : (
      <Prompt says={isHeard ? words.askingHost({ host: host.name, name }) : words.askingLater({ name })}>
        <PromptButton onClick={() => answer(null)}>{words.cancel}</PromptButton>
      </Prompt>
    );
  }

  const seats = hasAnswered ? [] : seatsToOffer(visit, who, onArrival);
  if (!seats[0]) return null;
  if (!isLooking && !isNamesake(who.name, seats[0].name)) {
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
          look={isNamesake(who.name, seat.name) ? "button primary" : "button"}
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

function Request({ visit, claimant }: { visit: Visit; claimant: Player }) {
  const { session, me, hosting } = visit;
  useEffect(() => playSound("join"), []);
  const seat = findPlayer(everyoneIn(visit), claimant.claims ?? null);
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
