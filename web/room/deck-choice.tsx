import { clsx } from "clsx";
import { useState } from "preact/hooks";
import { ownCards } from "#words/host";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import styles from "./deck-choice.module.css";

const loadPicker = () => import("./deck-picker.tsx");
const loadLessons = () => import("./lesson-choice.tsx");

/** Which cards will be dealt, and for the owner the way to change them. */
export function DeckChoice({ visit }: { visit: Visit }) {
  const { room, owning } = visit;
  const [picks, setPicks] = useState(false);
  const DeckPicker = useLoaded(owning && picks && loadPicker);
  const id = room.deck?.id;
  const LessonChoice = useLoaded(owning && id !== undefined && loadLessons);
  if (!owning) return room.deck ? <p>{words.deckChosen(room.deck)}</p> : null;
  return (
    <>
      <Button look={clsx("button small", styles.deckOffer)} onClick={() => setPicks(true)}>
        {room.deck ? words.deckChosen(room.deck) : ownCards}
      </Button>
      {LessonChoice && id && <LessonChoice visit={visit} id={id} />}
      {DeckPicker && <DeckPicker visit={visit} onClose={() => setPicks(false)} />}
    </>
  );
}
