import type { Visit } from "../session/visit.ts";
import { ChallengeDialog } from "../solo/challenge-button.tsx";
import { useRecord } from "./room-review.tsx";

interface RoomChallengeProps {
  visit: Visit;
  startedAt: number;
  onClose(): void;
}

/** Makes a challenge of a room's game that was played alone. */
export default function RoomChallenge({ visit, startedAt, onClose }: RoomChallengeProps) {
  const replay = useRecord(visit.session, startedAt);

  function challengeFrom(name: string) {
    if (typeof replay !== "object") return null;
    const { game, endedAt, pausedFor = 0 } = replay.finished;
    return { game, results: [{ name, milliseconds: endedAt - startedAt - pausedFor, steps: replay.steps }] };
  }

  return <ChallengeDialog challengeFrom={challengeFrom} place={visit.place} onClose={onClose} />;
}
