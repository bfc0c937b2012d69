import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/room";
import { tabStore } from "../device/storage.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import styles from "./deck-choice.module.css";

const loadPicker = () => import("./deck-picker.tsx");

/** Which cards will be dealt, and for the owner the way to change them. */
export function DeckChoice({ visit }: { visit: Visit }) {
  const { room, owning } = visit;
  // A deck may have been brought to the table.
  const [picks, setPicks] = useState(!!tabStore.read("deck"));
  const DeckPicker = useLoaded(owning && picks && loadPicker);
  if (!owning) return room.deck ? <p>{words.deckChosen(room.deck)}</p> : null;
  return (
    <>
      <Button look={clsx("button small", styles.deckOffer)} onClick={() => setPicks(true)}>
        {room.deck ? words.deckChosen(room.deck) : words.ownCards}
      </Button>
      {DeckPicker && <DeckPicker visit={visit} onClose={() => setPicks(false)} />}
    </>
  );
}
