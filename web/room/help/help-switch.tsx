import { useState } from "preact/hooks";
import * as words from "#words/help-switch";
import type { Help } from "../../../src/games/game.ts";
import { rememberHelpOf } from "../../device/help.ts";
import { HELP_MEANINGS } from "../../games/help/meanings.ts";
import type { Visit } from "../../session/visit.ts";
import { Choice } from "../../ui/choice.tsx";
import { Name, type Player } from "../../ui/players.tsx";
import { hasSayOver } from "../player/has-say.ts";

export function maySetHelp(visit: Visit, player: Player): boolean {
  return hasSayOver(visit, player) && player.holder !== null && !player.left && visit.room.game in HELP_MEANINGS;
}

interface HelpSwitchProps {
  visit: Visit;
  player: Player;
  /** In a list of several, where each is called by its player's name and the list says what they are for. */
  isListed?: boolean;
}

export function HelpSwitch({ visit, player, isListed }: HelpSwitchProps) {
  const { session, room, mine, me, place } = visit;
  // A choice is shown at once, so that arrow keys can run ahead of the room's answers.
  const [asked, setAsked] = useState<Help | null>(null);
  if (!maySetHelp(visit, player)) return null;

  async function choose(help: Help): Promise<void> {
    setAsked(help);
    const isDone = await session.send({ type: "set-help", member: player.id, help });
    setAsked((latest) => (latest === help ? null : latest));
    if (isDone && mine.includes(player)) rememberHelpOf(room, player.id, help, player === me && place === "server");
  }

  const { 1: little = "", 2: lot = "" } = HELP_MEANINGS[room.game] ?? {};
  return (
    <Choice<Help>
      legend={isListed ? <Name>{player.name}</Name> : words.helpingHand}
      value={asked ?? player.help ?? 0}
      onChange={choose}
      choices={[
        { value: 0, label: words.none, hint: isListed ? "" : words.whatFor },
        { value: 1, label: words.little, hint: little },
        { value: 2, label: words.lot, hint: lot },
      ]}
    />
  );
}
