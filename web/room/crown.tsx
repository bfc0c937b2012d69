import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/crown";
import type { Visit } from "../session/visit.ts";
import type { Placing } from "../table/place-list.tsx";
import { Podium } from "../table/podium.tsx";
import { Button } from "../ui/buttons.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { playSound } from "../ui/sound.tsx";
import { placingsOfEvening } from "./evening.tsx";
import styles from "./crown.module.css";

/** The evening's winner, on a phone. The host closes it for everyone, and anyone else for themselves. */
export default function Crown({ visit }: { visit: Visit }) {
  const { session, room, hosting, owning } = visit;
  const [seen, setSeen] = useState(false);
  useEffect(() => playSound("win"), []);
  if (seen && !hosting) return null;
  const placings = placingsOfEvening(visit);
  const keepScore = () => session.send({ type: "crown", crowned: false });
  return (
    <Dialog title={describeCrown(placings)} onClose={hosting ? keepScore : () => setSeen(true)}>
      <div class={styles.stage}>
        <Confetti />
        <Podium placings={placings} label={words.leaders} crowned />
      </div>
      <p class={clsx("eyebrow", styles.caption)}>{words.afterGames(room.evening)}</p>
      {owning && (
        <>
          <Button look="button primary" onClick={() => session.send({ type: "start-afresh" })}>
            {words.startAfresh}
          </Button>
          <Button onClick={keepScore}>{words.keepScore}</Button>
          <small class={clsx("quiet", styles.caption)}>{words.afreshMeans}</small>
        </>
      )}
    </Dialog>
  );
}

export function describeCrown(placings: Placing[]): ComponentChildren {
  const winners = placings.filter(({ place }) => place === 1);
  const [first, second] = winners;
  if (!first || winners.length > 2) return words.manyWinEvening({ count: winners.length });
  if (second) return words.bothWinEvening({ name: first.player.name, other: second.player.name });
  return first.yours ? words.youWinEvening : words.winsEvening(first.player);
}
