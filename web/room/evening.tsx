import * as words from "#words/evening";
import type { MemberView } from "../../src/protocol/server-messages.ts";
import { listOf } from "../../src/words/grammar.ts";
import type { Visit } from "../session/visit.ts";
import { PlaceList, type Placing } from "../table/place-list.tsx";
import { Button } from "../ui/buttons.tsx";
import { findPlayer, type Player, toPlayers } from "../ui/players.tsx";
import "./evening.css";

/** The running score, with what the last game added. For two it is drawn as a head-to-head. */
export function Standings({ visit, most }: { visit: Visit; most?: number }) {
  const { evening } = visit.room;
  const placings = placingsOfEvening(visit).slice(0, most);
  return placings[0] ? (
    <section class="evening panel stack">
      <h2>
        {words.theEvening} <small>{words.after(evening)}</small>
      </h2>
      <PlaceList
        look={placings.length === 2 ? "head-to-head" : "standings"}
        label={words.theEvening}
        placings={placings}
      />
      {visit.hosting && (
        <Button look="button small crown" onClick={() => visit.session.send({ type: "crown", crowned: true })}>
          {words.crown}
        </Button>
      )}
    </section>
  ) : null;
}

export function placingsOfEvening({ room, members, me }: Visit): Placing[] {
  const { standings } = room.evening;
  return standings.map((standing) => {
    const { member: id, name, points } = standing;
    const gained = room.lastGame?.gained[id];
    return {
      place: standings.findIndex((other) => other.points === points) + 1,
      // Someone who has gone home keeps their points, and has nothing else but a name.
      player: (findPlayer(members, id) ?? toPlayers([{ id, name } as MemberView])[0]) as Player,
      yours: id === me?.id,
      note: (standing.wins > 0 || standings.length === 2) && words.wins(standing),
      figure: [gained && <ins>{words.gained({ gained })} </ins>, words.points(standing)],
    };
  });
}

/** Who wants another game. Only the host, who has to act on it, is told by a screen reader as it changes. */
export function AskedAgain({ visit: { room, members, hosting } }: { visit: Visit }) {
  const names = members.filter(({ id }) => room.again?.includes(id)).map(({ name }) => name);
  return (
    <p class="asked-again one-line" aria-live={hosting ? "polite" : "off"}>
      {names[0] && words.askedAgain({ count: names.length, names: listOf(names) })}
    </p>
  );
}
