// Someone who waits can point at a piece for a helped player, as across a table. The room passes it on and forgets it.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useTimer } from "../../ui/hooks.ts";
import { findPlayer, type Player, playsHere, toPlayers } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { showToast } from "../../ui/toast.tsx";
import type { BoardProps } from "../game-ui.ts";

/** A small child takes a while to look up. */
const SHOWN_FOR = 6000;

export interface Pointed {
  piece: number;
  by: Player;
  turn: number;
}

type Props = Omit<BoardProps, "onMove" | "onPrepare">;

const latest = signal<Pointed | null>(null);
/** The games in which this page has said how to point, by when they began. */
const explained = new Set<number>();

/** What is being pointed at, on a board that has `usePointing`. */
export function pointedAt({ frame: { view } }: Props): Pointed | null {
  return latest.value?.turn === view.turn && view.status === "playing" ? latest.value : null;
}

/** Hears who points, and returns the way to point while this screen may. It says how, once in a game. */
export function usePointing(props: Props, explain: (helped: Player) => ComponentChildren) {
  const { frame, players, relay, tv } = props;
  const { active, status, turn, startedAt } = frame.view;
  useLayoutEffect(
    () =>
      relay?.subscribe((message) => {
        if (message.type !== "pointed") return;
        const by = findPlayer(toPlayers(relay.room.value?.members ?? []), message.member);
        latest.value = by ? { ...message, by } : null;
        playSound("lift");
      }),
    [relay],
  );
  useTimer(latest.value ? SHOWN_FOR : false, () => (latest.value = null), [latest.value]);

  const mover = findPlayer(players, active);
  const canReact = !tv && relay?.you.value && !relay.room.value?.reactionsOff;
  const helped = canReact && status === "playing" && mover?.help && !playsHere(props, active) ? mover : undefined;
  useEffect(() => {
    if (!helped || explained.has(startedAt)) return;
    explained.add(startedAt);
    showToast(explain(helped));
  }, [helped?.id]);
  return helped && ((piece: number) => relay?.tell({ type: "point", turn, piece }));
}
