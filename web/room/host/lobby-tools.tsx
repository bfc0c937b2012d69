import * as words from "#words/host";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { atTheTable, deckBroughtTo } from "../../decks/brought.ts";
import { Cover } from "../../games/cover.tsx";
import { GAME_ENTRIES, listGames } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Heading } from "../../ui/page.tsx";

/** The games, by their pictures. It stands where the others see which one is chosen. */
export function GameChoice({ visit: { session, room } }: { visit: Visit }) {
  const brought = GAME_ENTRIES[room.game].takesDecks && deckBroughtTo(atTheTable(room.code));
  return (
    <>
      <Heading look="visually-hidden">{GAME_ENTRIES[room.game].title}</Heading>
      <Choice
        legend={words.game}
        tiles="beside"
        value={room.game}
        onChange={(game) => session.send({ type: "choose-game", game })}
        choices={listGames().map(([value, { title }]) => ({ value, label: title, picture: <Cover game={value} /> }))}
      />
      {brought && <p class="quiet">{words.goesAtStart(brought)}</p>}
    </>
  );
}

export function AddBot({ visit: { session, members } }: { visit: Visit }) {
  if (members.filter(({ bot }) => bot).length >= LIMITS.bots) return null;
  return (
    <Button look="text-button" onClick={() => session.send({ type: "add-bot", level: "medium" })}>
      {words.addBot}
    </Button>
  );
}
