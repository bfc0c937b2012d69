import { clsx } from "clsx";
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { type Loader, useLoadedDialog } from "../ui/use-loaded.ts";
import styles from "./extras.module.css";

interface DialogProps {
  visit: Visit;
  onClose(): void;
}

type DialogLoader = Loader<ComponentType<DialogProps>>;

const loadGuests = () => import("./guests-dialog.tsx");
const loadLastGame = () => import("./last-game.tsx");

/** The ways to what most people never need, and so is fetched only when it is asked for. */
export function Extras({ visit, children }: { visit: Visit; children?: ComponentChildren }) {
  const [load, setLoad] = useState<DialogLoader | false>(false);
  const close = () => setLoad(false);
  const Dialog = useLoadedDialog(load, close);
  const { room, me, mine } = visit;
  const offer = (dialog: DialogLoader, label: string) => (
    <Button look="text-button" onClick={() => setLoad(() => dialog)}>
      {label}
    </Button>
  );
  return (
    <div class={clsx("links", styles.root)}>
      {children}
      {me && !visit.apart && offer(loadGuests, mine.length > 1 ? words.changeGuests : words.addGuest)}
      {room.lastGame && offer(loadLastGame, words.lastGame)}
      {Dialog && <Dialog visit={visit} onClose={close} />}
    </div>
  );
}
