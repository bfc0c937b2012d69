import * as words from "#words/host";
import { SKILLS, type Skill } from "../../../src/games/game.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { listGames } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { Button, Icon, IconButton } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import type { Player } from "../../ui/players.tsx";
import styles from "./lobby-tools.module.css";

const SKILL_NAMES: Record<Skill, string> = { easy: words.easy, medium: words.medium, hard: words.hard };

export function GameChoice({ visit: { session, room } }: { visit: Visit }) {
  return (
    <Choice
      legend={words.game}
      value={room.game}
      onChange={(game) => session.send({ type: "choose-game", game })}
      choices={listGames().map(([value, { title }]) => ({ value, label: title }))}
    />
  );
}

export function AddBot({ visit: { session, members } }: { visit: Visit }) {
  if (members.filter(({ bot }) => bot).length >= LIMITS.bots) return null;
  return (
    <Button look="button small" onClick={() => session.send({ type: "add-bot", level: "medium" })}>
      <Icon name="plus" />
      {words.addBot}
    </Button>
  );
}

export function BotTools({ visit: { session }, bot }: { visit: Visit; bot: Player }) {
  const member = bot.id;
  return (
    <span class={styles.botTools}>
      <select
        class="field"
        aria-label={words.skillOf(bot)}
        value={bot.bot ?? ""}
        onChange={(event) => session.send({ type: "set-bot", member, level: event.currentTarget.value as Skill })}
      >
        {SKILLS.map((skill) => (
          <option key={skill} value={skill}>
            {SKILL_NAMES[skill]}
          </option>
        ))}
      </select>
      <IconButton icon="close" label={words.removeBot(bot)} onClick={() => session.send({ type: "remove", member })} />
    </span>
  );
}
