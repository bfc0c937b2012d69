import { clsx } from "clsx";
import { useEffect } from "preact/hooks";
import * as words from "#words/table";
import type { GameTypes } from "../../src/games/game.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { number } from "../../src/words/grammar.ts";
import type { GameUi } from "../games/game-ui.ts";
import { useBoxSize } from "../ui/hooks.ts";
import type { Viewpoint } from "../ui/players.tsx";
import { Avatar, absenceOf, guestNoteOf, isRemoved, Name, notesOf } from "../ui/players.tsx";
import { Pile } from "./pile.tsx";
import styles from "./scores.module.css";

interface ScoresProps<T extends GameTypes> extends Viewpoint {
  ui: GameUi<T>;
  view: GameView<T>;
  /** Only a TV has the room to say whose guest someone is. */
  tv?: boolean;
}

/** Everyone's score. When they do not all fit, yours stays in view and the list follows the turn. */
export function Scores<T extends GameTypes>({ ui, view, you, players, tv }: ScoresProps<T>) {
  const { ref: list, width, height } = useBoxSize<HTMLUListElement>();
  useEffect(() => {
    const box = list.current;
    const chip = box?.querySelector<HTMLElement>(`[aria-current]:not(.${styles.yours})`);
    if (!box || !chip) return;
    box.scrollLeft = chip.offsetLeft - (box.clientWidth - chip.clientWidth) / 2;
    box.scrollTop = chip.offsetTop - (box.clientHeight - chip.clientHeight) / 2;
  }, [view.active, width, height]);

  const shown = players.filter((player) => !isRemoved(player));
  const { length } = shown;
  // Someone who plays alone has their figures under the board, and here only a pile, if the game has one.
  if (you && players.length === 1 && !ui.score(view, you).pile) return null;
  const crowding = [
    length <= 4 && styles.few,
    length > 2 && styles.several,
    length > 6 && styles.many,
    length > 18 && styles.crowd,
  ];
  return (
    <ul
      class={clsx("plain-list", styles.root, crowding, tv && styles.tv, tv && ui.OnTv && styles.withCards)}
      data-scores
      aria-label={words.scores}
      tabIndex={length > 3 ? 0 : undefined}
      ref={list}
    >
      {shown.map((player) => {
        const { points, pile, detail } = ui.score(view, player.id);
        const absence = absenceOf(player);
        const note = notesOf(tv ? [detail, absence || guestNoteOf(player)] : [absence || detail]);
        return (
          <li
            key={player.id}
            class={clsx(
              styles.score,
              player.id === you && styles.yours,
              absence && styles.absent,
              note && styles.noted,
              detail && styles.detailed,
              pile && styles.piled,
            )}
            data-seat={player.id}
            aria-current={player.id === view.active || undefined}
          >
            <Avatar player={player} look={styles.mark} />
            <Name look="name">{player.name}</Name>
            {player.id === you && <span class="visually-hidden">{words.you}</span>}
            <b key={points}>{number(points)}</b>
            {note && <small class="one-line">{note}</small>}
            {tv && ui.OnTv && <ui.OnTv view={view} player={player} />}
            {pile && <Pile tiles={pile} look={styles.pile} />}
          </li>
        );
      })}
    </ul>
  );
}
