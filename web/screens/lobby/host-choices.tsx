import { SKILLS, type Skill } from "../../../src/games/game.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { Button } from "../../components/button.tsx";
import { Choice } from "../../components/choice.tsx";
import { Icon, IconButton } from "../../components/icon.tsx";
import type { Player } from "../../games/game-ui.ts";
import { listGames } from "../../games/list.ts";
import type { Scene } from "../room/scene.ts";

const SKILL_NAMES: Record<Skill, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export function GameChoice({ scene: { connection, room } }: { scene: Scene }) {
  return (
    <Choice
      legend="Game"
      value={room.game}
      onChange={(game) => connection.send({ type: "choose-game", game })}
      choices={listGames().map(([value, { title }]) => ({ value, label: title }))}
    />
  );
}

export function AddBot({ scene: { connection, members } }: { scene: Scene }) {
  if (members.filter(({ bot }) => bot).length >= LIMITS.bots) return null;
  return (
    <Button look="button small" onClick={() => connection.send({ type: "add-bot", level: "medium" })}>
      <Icon name="plus" />
      Add a bot
    </Button>
  );
}

export function BotTools({ scene: { connection }, bot }: { scene: Scene; bot: Player }) {
  const member = bot.id;
  return (
    <span class="bot-tools">
      <select
        class="field"
        aria-label={`Level of ${bot.name}`}
        value={bot.bot ?? ""}
        onChange={(event) => connection.send({ type: "set-bot", member, level: event.currentTarget.value as Skill })}
      >
        {SKILLS.map((level) => (
          <option key={level} value={level}>
            {SKILL_NAMES[level]}
          </option>
        ))}
      </select>
      <IconButton
        icon="close"
        label={`Remove ${bot.name}`}
        onClick={() => connection.send({ type: "remove", member })}
      />
    </span>
  );
}
