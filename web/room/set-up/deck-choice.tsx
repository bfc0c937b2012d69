import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/set-up";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoaded, useLoadedDialog } from "../../ui/use-loaded.ts";
import { nameCards } from "../summary.tsx";

const loadPicker = () => import("../deck-picker.tsx");
const loadLessons = () => import("../lesson-choice.tsx");

/** The owner's way to change the cards. */
export function DeckChoice({ visit, label }: { visit: Visit; label?: ComponentChildren }) {
  const { room, owning } = visit;
  const [picks, setPicks] = useState(false);
  const DeckPicker = useLoadedDialog(owning && picks && loadPicker, () => setPicks(false));
  if (!owning) return null;
  return (
    <>
      <Button onClick={() => setPicks(true)}>
        <span>{label || (room.deck ? nameCards(room.deck) : words.ownCards)}</span>
      </Button>
      {DeckPicker && <DeckPicker visit={visit} onClose={() => setPicks(false)} />}
    </>
  );
}

/** A long deck's lesson is what changes from one day to the next, so it stays in view. */
export function Lessons({ visit }: { visit: Visit }) {
  const id = visit.room.deck?.id;
  const LessonChoice = useLoaded(visit.owning && id !== undefined && loadLessons);
  return LessonChoice && id ? <LessonChoice visit={visit} id={id} /> : null;
}
