import { useEffect } from "preact/hooks";
import * as words from "#words/room-ended";
import { CLOSE } from "../../src/protocol/close-codes.ts";
import { forgetLastRoom } from "../device/last-room.ts";
import type { Ending } from "../session/session.ts";
import { Button, Link } from "../ui/buttons.tsx";
import { DeadEnd } from "../ui/page.tsx";

type Words = [title: string, explanation: string, retry?: string];

const FULL: Words = [words.noPlace, words.full, words.tryAgain];

const CLOSINGS: Record<number, Words> = {
  [CLOSE.left]: [words.youLeft, words.leftInAnotherTab, words.joinAgain],
  [CLOSE.removed]: [words.removed, words.hostYourOwn],
  [CLOSE.replaced]: [words.elsewhere, words.tooManyTabs, words.playHere],
};

export interface RoomEndedProps {
  /** None for a code that is no room's. */
  ending?: Ending;
  code?: string;
  /** A TV, which is offered its code pad as the way out. */
  tv?: boolean;
  onRetry?(): void;
}

/** Why someone is out of a room, and what they can do about it. */
export default function RoomEnded({ ending, code, tv, onRetry }: RoomEndedProps) {
  useEffect(() => {
    if (ending?.kind === "closed" && ending.closeCode !== CLOSE.replaced && !tv) forgetLastRoom(code);
  }, []);
  if (!ending || (ending.kind === "closed" && ending.closeCode === CLOSE.noSuchRoom)) return <NoSuchRoom tv={tv} />;
  const [title, explanation, retry] = explain(ending);
  const action = retry && onRetry && (
    <>
      <Button look="button primary" onClick={onRetry}>
        {retry}
      </Button>
      {ending.kind === "refused" && (
        <Link to={`/watch/${code}`} look="button">
          {words.watchInstead}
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

function NoSuchRoom({ tv }: { tv?: boolean | undefined }) {
  const anotherCode = tv && (
    <Link to="/watch" look="button primary">
      {words.anotherCode}
    </Link>
  );
  return (
    <DeadEnd title={words.noSuchRoom} action={anotherCode}>
      {words.wrongOrClosed}
    </DeadEnd>
  );
}

function explain(ending: Ending): Words {
  if (ending.kind === "closed") return CLOSINGS[ending.closeCode] ?? FULL;
  if (ending.kind === "turned-away") return [words.notLetIn, words.hostYourOwn];
  const { reason, message } = ending.refusal;
  return [reason === "room-full" ? words.noPlace : words.notLetIn, message, words.tryAgain];
}
