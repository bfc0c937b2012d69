import { CLOSE } from "../../../src/protocol/close-codes.ts";
import { Button } from "../../components/button.tsx";
import type { Ending } from "../../connection/room-connection.ts";
import { DeadEnd } from "../dead-end.tsx";

type Words = [title: string, explanation: string, retry?: string];

const FULL: Words = [
  "This room is full",
  "There is no place left in it. Try again when someone has gone.",
  "Try again",
];

const CLOSINGS: Record<number, Words> = {
  [CLOSE.left]: ["You left the room", "You left it in another tab. Your place is there if you want it.", "Join again"],
  [CLOSE.removed]: ["The host removed you", "You are no longer in this room, but you can host one of your own."],
  [CLOSE.replaced]: ["You are playing elsewhere", "This room is open in too many of your tabs.", "Play here"],
  [CLOSE.full]: FULL,
  [CLOSE.noSuchRoom]: [
    "No such room",
    "The code is wrong, or the room has expired: one lasts for a day after its last game. Ask the host for the code.",
  ],
};

/** Why someone is out of a room, and what they can do about it. */
export function RoomEnded({ ending, onRetry }: { ending: Ending; onRetry?: () => void }) {
  const [title, explanation, retry] = explain(ending);
  const action = retry && onRetry && (
    <Button look="button primary" onClick={onRetry}>
      {retry}
    </Button>
  );
  return (
    <DeadEnd title={title} action={action}>
      {explanation}
    </DeadEnd>
  );
}

function explain(ending: Ending): Words {
  if (ending.kind === "closed") return CLOSINGS[ending.closeCode] ?? FULL;
  const { reason, message } = ending.refusal;
  if (reason === "room-full") return FULL;
  return [reason === "locked" ? "This room is locked" : "You could not get in", message, "Try again"];
}
