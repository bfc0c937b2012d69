import * as words from "#words/tv";
import type { Visit } from "../../session/visit.ts";
import { Avatar, Name } from "../../ui/players.tsx";
import "./next-in-line.css";

const MOST_NAMED = 3;

/** Those who are here and want to play, but have no seat in this game. */
export function NextInLine({ visit: { members, room } }: { visit: Visit }) {
  const waiting = members.filter(({ id, bot, present, out }) => present && !out && !bot && !room.seats.includes(id));
  if (waiting.length === 0) return null;
  const named = waiting.slice(0, waiting.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  return (
    <div class="next-in-line">
      <b>{words.nextInLine}</b>
      <ul class="plain-list" aria-label={words.nextInLine}>
        {named.map((player) => (
          <li key={player.id}>
            <Avatar player={player} />
            <Name look="name">{player.name}</Name>
          </li>
        ))}
      </ul>
      {waiting.length > named.length && <b>{words.andMore({ count: waiting.length - named.length })}</b>}
    </div>
  );
}
