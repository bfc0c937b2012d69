// Calling someone idle: the offer to call, the call on their device and on the others, and what came of it.
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/interruptions";
import type { MemberId } from "../../../src/games/game.ts";
import type { Call } from "../../../src/protocol/server-messages.ts";
import { number } from "../../../src/words/grammar.ts";
import { succeeds } from "../../device/succeeds.ts";
import { callableAt, type Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useTicking, useTimer } from "../../ui/hooks.ts";
import { findPlayer, type Player } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { Prompt, PromptButton } from "./prompt.tsx";
import styles from "./calls.module.css";

const RINGS_EVERY = 3000;
const OFFERED_AGAIN_AFTER = 60_000;
const OUTCOME_SHOWN_FOR = 6000;

export function Calls({ visit }: { visit: Visit }) {
  const { room, members, me } = visit;
  const called = findPlayer(members, room.call?.member ?? null);
  return (
    <>
      <Unanswered visit={visit} />
      {!room.call || !called ? (
        <Offer visit={visit} />
      ) : called.holder === me?.id ? (
        <Answer visit={visit} call={room.call} called={called} />
      ) : (
        <Prompt says={words.calling(called)} urgent>
          <SecondsLeft visit={visit} call={room.call} />
        </Prompt>
      )}
    </>
  );
}

function Offer({ visit }: { visit: Visit }) {
  const { session, room, members } = visit;
  const view = session.frame.value?.view;
  const [putOffUntil, setPutOffUntil] = useState(0);
  const isDue = useTicking(() => Number(session.serverNow() >= Math.max(callableAt(visit), putOffUntil)));
  const awaited = findPlayer(members, view?.active ?? room.host);
  if (!isDue || !awaited || !mayCall(visit, awaited)) return null;
  return (
    <Prompt says={words.stillWaiting(awaited)}>
      <PromptButton onClick={() => session.send({ type: "call", member: awaited.id })}>{words.call}</PromptButton>
      <PromptButton onClick={() => setPutOffUntil(session.serverNow() + OFFERED_AGAIN_AFTER)}>
        {words.notYet}
      </PromptButton>
    </Prompt>
  );
}

/** Repeats the room's rule of who may call: the other players, or with none, those who are waiting to play. */
function mayCall({ room, members, me }: Visit, awaited: Player): boolean {
  const others = members.filter((one) => one.present && !one.bot && !one.out && one.holder !== awaited.holder);
  const players = others.filter(({ id }) => room.phase === "playing" && room.seats.includes(id));
  return (players.length > 0 ? players : others).some((one) => one.holder === me?.id);
}

/** The dialog of whoever is called. Any way of closing it answers the call. */
function Answer({ visit, call, called }: { visit: Visit; call: Call; called: Player }) {
  const { session, members, me, host } = visit;
  useEffect(ring, []);
  const caller = findPlayer(members, call.by)?.name;
  const answer = () => session.send({ type: "answer" });
  return (
    <Dialog title={words.areYouThere} onClose={answer} partOfTurn>
      <SecondsLeft visit={visit} call={call} />
      {caller && <p>{(called === me ? words.waitsForYou : words.waitsForGuest)({ caller, name: called.name })}</p>}
      <p class="quiet">{host === me ? words.orLoseRole : words.orSitOut}</p>
      <Button look="button primary" onClick={answer}>
        {words.imHere}
      </Button>
    </Dialog>
  );
}

/** Alerts someone who is not looking, by a chime, a buzz and the tab's title. Returns the way to stop. */
function ring(): () => void {
  const once = () => {
    playSound("turn", 5);
    if (navigator.userActivation?.hasBeenActive !== false) succeeds(() => navigator.vibrate?.([300, 100, 300]));
  };
  once();
  const timer = setInterval(once, RINGS_EVERY);
  const { title } = document;
  const cue = words.callInTitle({ title });
  document.title = cue;
  return () => {
    clearInterval(timer);
    if (document.title === cue) document.title = title;
  };
}

function SecondsLeft({ visit: { session }, call }: { visit: Visit; call: Call }) {
  const seconds = useTicking(() => Math.max(0, Math.ceil((call.until - session.serverNow()) / 1000)));
  return (
    <div class={styles.seconds} role="timer" aria-label={words.secondsToAnswer({ seconds })}>
      {number(seconds)}
    </div>
  );
}

/** The others are told for a moment. Whoever was called finds it waiting, with the way back for their whole device. */
function Unanswered({ visit: { session, room, members, me, mine } }: { visit: Visit }) {
  const [idlerId, setIdlerId] = useState<MemberId | null>(null);
  const lastCall = useRef(room.call);
  useEffect(() => {
    const ended = room.call ? undefined : lastCall.current;
    lastCall.current = room.call;
    const called = ended && session.serverNow() >= ended.until ? findPlayer(members, ended.member) : undefined;
    if (called?.out) setIdlerId(called.holder);
  }, [room.call]);

  const idler = findPlayer(members, idlerId);
  const dismiss = () => setIdlerId(null);
  const stays = !idler || (idler === me && idler.out);
  useTimer(!stays && OUTCOME_SHOWN_FOR, dismiss, [idlerId, idler?.out]);

  if (!idler?.out) return null;
  if (idler !== me) return <Prompt says={words.didNotAnswer(idler)} />;
  const comeBack = () => {
    for (const { id } of mine) session.send({ type: "sit-out", member: id, out: false });
  };
  return (
    <Dialog title={words.youSitOut} onClose={dismiss}>
      <p>{words.youDidNotAnswer}</p>
      <Button look="button primary" onClick={comeBack}>
        {words.backIn}
      </Button>
    </Dialog>
  );
}
