import { useState } from "preact/hooks";
import { challengeAFriend } from "#words/solo-stats";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";

const loadChallenge = () => import("../room-challenge.tsx");

/** Offers to make a challenge of a game that was played alone. All but the button is fetched at the tap. */
export function ChallengeOffer(props: { visit: Visit; startedAt: number }) {
  const [isOpen, setIsOpen] = useState(false);
  const RoomChallenge = useLoadedDialog(isOpen && loadChallenge, () => setIsOpen(false));
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{challengeAFriend}</Button>
      {RoomChallenge && <RoomChallenge {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
