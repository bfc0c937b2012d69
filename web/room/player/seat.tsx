// The tools that change a player's part in the room.
import { useState } from "preact/hooks";
import * as words from "#words/player-tools";
import { imBack } from "#words/room";
import { SKILLS } from "../../../src/games/game.ts";
import type { ClientMessage } from "../../../src/protocol/client-messages.ts";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { mayBeMe } from "./has-tools.ts";
import type { ToolProps } from "./tools.ts";

export function TakeSeat(props: ToolProps) {
  const { visit, player } = props;
  if (!mayBeMe(visit, player)) return null;
  return (
    <Send {...props} look="button primary" label={words.thatIsMe} message={{ type: "claim", member: player.id }} />
  );
}

const SKILL_NAMES = { easy: words.easy, medium: words.medium, hard: words.hard };

export function BotSkill({ visit: { session, room }, player }: ToolProps) {
  if (!player.bot || room.phase !== "lobby") return null;
  return (
    <Choice
      legend={words.skillOf(player)}
      value={player.bot}
      onChange={(level) => session.send({ type: "set-bot", member: player.id, level })}
      choices={SKILLS.map((value) => ({ value, label: SKILL_NAMES[value] }))}
    />
  );
}

/** Only someone's own device can bring them back. */
export function SitOut(props: ToolProps) {
  const { me, owning, place } = props.visit;
  const { id, holder, bot, out, left } = props.player;
  const isAllowed = holder === me?.id || (owning && !out);
  if (!isAllowed || bot || left || (id === me?.id && place === "device")) return null;
  const label = id === me?.id ? (out ? imBack : words.justWatch) : out ? words.bringBack : words.sitOut;
  return <Send {...props} label={label} message={{ type: "sit-out", member: id, out: !out }} />;
}

/** An owner is asked first, since they cannot take the room back. */
export function MakeHost(props: ToolProps) {
  const { room, me, hosting, owning, apart } = props.visit;
  const { id, holder, present } = props.player;
  const [asks, setAsks] = useState(false);
  const message = { type: "make-host", member: id } as const;
  if (!hosting || apart || !present || holder !== id || id === room.owner || id === me?.id) return null;
  if (!owning) return <Send {...props} label={words.makeHost} message={message} />;
  return (
    <>
      {asks && (
        <p role="status">
          {words.onlyTheyGiveItBack(props.player)} {!me && words.thisScreenWatches}
        </p>
      )}
      <div class="row">
        {asks && <Send {...props} look="button danger" label={words.yesHandOver} message={message} />}
        <Button onClick={() => setAsks(!asks)}>{asks ? words.stayHost : words.makeHost}</Button>
      </div>
    </>
  );
}

/** Removing a person asks first. */
export function Remove(props: ToolProps) {
  const { me, owning } = props.visit;
  const { id, holder, bot } = props.player;
  const [asks, setAsks] = useState(false);
  const message = { type: "remove", member: id } as const;
  if (bot) return <Send {...props} label={words.remove} message={message} />;
  if (id === me?.id || !(owning || holder === me?.id)) return null;
  return (
    <div class="row">
      {asks && <Send {...props} look="button danger" label={words.yesRemove} message={message} />}
      <Button onClick={() => setAsks(!asks)}>{asks ? words.keep : words.remove}</Button>
    </div>
  );
}

interface SendProps extends ToolProps {
  label: string;
  look?: string;
  message: ClientMessage;
}

function Send({ visit, label, look = "button", message, onDone }: SendProps) {
  const send = () => {
    visit.session.send(message);
    onDone();
  };
  return (
    <Button look={look} onClick={send}>
      {label}
    </Button>
  );
}
