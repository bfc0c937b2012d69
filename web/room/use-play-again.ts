import { useState } from "preact/hooks";
import type { Visit } from "../session/visit.ts";
import { useBack } from "../ui/navigation.ts";

/** Play again opens the host's choices, while the others keep the final count. There is a way `back` for as long as it has. */
export function usePlayAgain({ room, hosting }: Visit): { playAgain(): void; back: (() => void) | null } {
  const [isOpen, setIsOpen] = useState(false);
  if (isOpen && !(hosting && room.phase === "over")) setIsOpen(false);
  const back = isOpen ? () => setIsOpen(false) : null;
  useBack(back);
  return { playAgain: () => setIsOpen(true), back };
}
