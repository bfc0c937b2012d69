import { CLOSE } from "../../src/protocol/close-codes.ts";
import type { Ending } from "../session/session.ts";
import { Button, Link } from "../ui/buttons.tsx";
import { DeadEnd } from "../ui/page.tsx";

type Words = [title: string, explanation: string, retry?: string];

const FULL: Words = ["No place left", "This room is full. Try again when someone has gone.", "Try again"];

const CLOSINGS: Record<number, Words> = {
  [CLOSE.left]: ["You left the room", "You left it in another tab. Your place is there if you want it.", "Join again"],
  [CLOSE.removed]: ["The host removed you", "You are no longer in this room, but you can host one of your own."],
  [CLOSE.replaced]: ["You are playing elsewhere", "This room is open in too many of your tabs.", "Play here"],
};

interface RoomEndedProps {
  ending: Ending;
  code: string;
  /** A TV, which is not offered watching as a way out. */
  tv?: boolean;
  onRetry(): void;
}

/** Why someone is out of a room, and what they can do about it. */
export function RoomEnded({ ending, code, tv, onRetry }: RoomEndedProps) {
  if (ending.kind === "closed" && ending.closeCode === CLOSE.noSuchRoom) return <NoSuchRoom tv={tv} />;
  const [title, explanation, retry] = explain(ending);
  const action = retry && (
    <>
      <Button look="button primary" onClick={onRetry}>
        {retry}
      </Button>
      {ending.kind === "refused" && !tv && (
        <Link to={`/watch/${code}`} look="button">
          Watch instead
        </Link>
      )}
    </>
  );
  return (
    <DeadEnd title={title} action={action}>
      {explanation}
    </DeadEnd>
  );
}

export function NoSuchRoom({ tv }: { tv?: boolean | undefined }) {
  const anotherCode = tv && (
    <Link to="/watch" look="button primary">
      Enter another code
    </Link>
  );
  return (
    <DeadEnd title="No such room" action={anotherCode}>
      The code is wrong, or the room has closed after a day without play. Ask the host for the code.
    </DeadEnd>
  );
}

function explain(ending: Ending): Words {
  if (ending.kind === "closed") return CLOSINGS[ending.closeCode] ?? FULL;
  const { reason, message } = ending.refusal;
  return [reason === "room-full" ? "No place left" : "You could not get in", message, "Try again"];
}
