import { clsx } from "clsx";
import * as words from "#words/evening";
import { listOf } from "../../src/words/grammar.ts";
import { everyoneIn, type Visit } from "../session/visit.ts";
import { PlacedName, PlaceList, type Placing } from "../table/place-list.tsx";
import { Button } from "../ui/buttons.tsx";
import { Avatar, findPlayer } from "../ui/players.tsx";
import styles from "./evening.module.css";

/** A longer list is cut after so many, but for your own line. */
const MOST_LISTED = 12;

interface StandingsProps {
  visit: Visit;
  most?: number;
  look?: string;
  /** A presenter crowns the winner from their strip. */
  tv?: boolean;
}

/** The running score, with what the last game added. For two it is drawn as a head-to-head. */
export function Standings({ visit, most = MOST_LISTED, look, tv }: StandingsProps) {
  const { evening, lastGame } = visit.room;
  const placings = placingsOfEvening(visit)
    .filter(({ yours }, index) => index < most || yours)
    .map((placing) => {
      const gained = lastGame?.gained[placing.player.id];
      return {
        ...placing,
        figure: [gained && <ins class={styles.gained}>{words.gained({ gained })} </ins>, placing.figure],
      };
    });
  return placings[0] ? (
    <section class={clsx("panel stack", styles.root, look)}>
      <h2>
        {words.theEvening} <small>{words.after(evening)}</small>
      </h2>
      {placings.length === 2 ? (
        <HeadToHead placings={placings} />
      ) : (
        <PlaceList variant="standings" label={words.theEvening} placings={placings} />
      )}
      {visit.hosting && !tv && (
        <Button
          look={clsx("button small", styles.crown)}
          onClick={() => visit.session.send({ type: "crown", crowned: true })}
        >
          {words.crown}
        </Button>
      )}
    </section>
  ) : null;
}

function HeadToHead({ placings }: { placings: Placing[] }) {
  return (
    <ol class={clsx("plain-list", styles.headToHead)} aria-label={words.theEvening}>
      {placings.map((placing) => (
        <li key={placing.player.id} class={styles.rival} data-place={placing.place}>
          <Avatar player={placing.player} />
          <PlacedName placing={placing} look={styles.who} />
          <small class={styles.wins}>{placing.note}</small>
          <span class={styles.points}>{placing.figure}</span>
        </li>
      ))}
    </ol>
  );
}

export function placingsOfEvening(visit: Visit): Placing[] {
  const { standings } = visit.room.evening;
  const everyone = everyoneIn(visit);
  return standings.flatMap((standing) => {
    const { member: id, points } = standing;
    const player = findPlayer(everyone, id);
    if (!player) return [];
    return {
      place: standings.findIndex((other) => other.points === points) + 1,
      player,
      yours: id === visit.me?.id && !visit.mine[1],
      note: (standing.wins > 0 || standings.length === 2) && words.wins(standing),
      figure: words.points(standing),
    };
  });
}

/** Who wants another game. Only the host, who has to act on it, is told by a screen reader as it changes. */
export function AskedAgain({ visit: { room, members, hosting }, look }: { visit: Visit; look?: string }) {
  const names = members.filter(({ id }) => room.again?.includes(id)).map(({ name }) => name);
  return (
    <p class={clsx("one-line", styles.askedAgain, look)} aria-live={hosting ? "polite" : "off"}>
      {names[0] && words.askedAgain({ count: names.length, names: listOf(names) })}
    </p>
  );
}
