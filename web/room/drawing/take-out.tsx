// The owner's look at every drawing in the room, to take out one that should not be seen.
import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/gallery";
import { allAtHand } from "../../decks/artwork.ts";
import { Signature } from "../../games/drawings/drawn-pair.tsx";
import { describeDrawing, drawingOn } from "../../games/drawings/names.ts";
import { Sketch } from "../../games/drawings/sketch.tsx";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CoveredNote } from "../covered-note.tsx";
import styles from "./take-out.module.css";

const ALL = "all";

export function TakeOutButton({ visit }: { visit: Visit }) {
  const [isOpen, setIsOpen] = useState(false);
  return visit.owning && (isOpen || visit.room.deck?.drawn) ? (
    <>
      <Button look="text-button" onClick={() => setIsOpen(true)}>
        {words.takeOneOut}
      </Button>
      {isOpen && <AllDrawings visit={visit} onClose={() => setIsOpen(false)} />}
    </>
  ) : null;
}

/** They are in the order of their names, which tells no pair. */
function AllDrawings({ visit: { session, me }, onClose }: { visit: Visit; onClose(): void }) {
  const [chosen, setChosen] = useState("");
  /** A presenter, who is no member, sees just the artists until they ask for one drawing or for all. */
  const [uncovered, uncover] = useState(me ? ALL : "");
  const isChosenCovered = uncovered !== ALL && uncovered !== chosen;
  const [faces, drawing] = [Object.keys(allAtHand()).sort(), drawingOn(chosen)];
  return (
    <>
      <Dialog title={words.takeOneOut} onClose={onClose}>
        <p>{words.takeOutHint}</p>
        {uncovered !== ALL && <CoveredNote onShow={() => uncover(ALL)} />}
        <div class={styles.root}>
          {faces.map((face) => {
            const one = drawingOn(face);
            return (
              one && (
                <button key={face} type="button" onClick={() => setChosen(face)}>
                  <span class="visually-hidden">{describeDrawing(one)}</span>
                  {uncovered === ALL ? (
                    <Sketch strokes={one.strokes} look={styles.sketch} />
                  ) : (
                    <span class={styles.cover} />
                  )}
                  <Signature drawing={one} />
                </button>
              )
            );
          })}
        </div>
      </Dialog>
      {drawing && (
        <Dialog title={words.takeThisOut} onClose={() => setChosen("")}>
          <div class={styles.chosen} role="img" aria-label={describeDrawing(drawing)}>
            {!isChosenCovered && <Sketch strokes={drawing.strokes} look={clsx(styles.sketch, styles.large)} />}
            <Signature drawing={drawing} />
          </div>
          {isChosenCovered && <CoveredNote onShow={() => uncover(chosen)} />}
          <Button look="button danger" onClick={() => session.send({ type: "take-out", face: chosen })}>
            {words.takeItOut}
          </Button>
        </Dialog>
      )}
    </>
  );
}
