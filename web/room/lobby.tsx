import { clsx } from "clsx";
import * as words from "#words/room";
import { SKILLS, type Skill } from "../../src/games/game.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { GAME_ENTRIES, listGames } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { Button, Icon, IconButton } from "../ui/buttons.tsx";
import { Choice } from "../ui/choice.tsx";
import type { Player } from "../ui/players.tsx";
import { Standings } from "./evening.tsx";
import { Extras } from "./extras.tsx";
import { GameSummary } from "./game-summary.tsx";
import { InviteCard } from "./invite-card.tsx";
import { MemberList } from "./member-list.tsx";
import { NextStep, WaitingForHost } from "./next-step.tsx";
import { SpareQuestion } from "./spare-question.tsx";
import styles from "./lobby.module.css";

export function LobbyScreen({ visit }: { visit: Visit }) {
  const { session, room, hosting } = visit;

  return (
    <div class={clsx("stack", styles.root, visit.place === "device" && styles.onDevice)}>
      {visit.place === "server" && (
        <section class={clsx("panel stack", styles.invite)} aria-label={words.inviteFriends}>
          <InviteCard room={room} inLobby />
        </section>
      )}
      <section class={clsx("panel stack", styles.players)}>
        <GameSummary game={room.game} about={GAME_ENTRIES[room.game].blurb} />
        {hosting && <GameChoice visit={visit} />}
        <h2 class={clsx("eyebrow", styles.count)}>{words.playerCount({ count: visit.members.length })}</h2>
        <MemberList
          visit={visit}
          tools={(member) => hosting && member.bot && <BotTools visit={visit} bot={member} />}
        />
        {hosting && <AddBot visit={visit} />}
        <Extras visit={visit} />
        <SpareQuestion visit={visit} />
      </section>
      <Standings visit={visit} look={styles.standings} />
      <NextStep>
        {hosting ? (
          <Button look="button primary" onClick={() => session.send({ type: "start" })}>
            {words.start}
          </Button>
        ) : (
          <WaitingForHost visit={visit} />
        )}
      </NextStep>
    </div>
  );
}

const SKILL_NAMES: Record<Skill, string> = { easy: words.easy, medium: words.medium, hard: words.hard };

function GameChoice({ visit: { session, room } }: { visit: Visit }) {
  return (
    <Choice
      legend={words.game}
      value={room.game}
      onChange={(game) => session.send({ type: "choose-game", game })}
      choices={listGames().map(([value, { title }]) => ({ value, label: title }))}
    />
  );
}

function AddBot({ visit: { session, members } }: { visit: Visit }) {
  if (members.filter(({ bot }) => bot).length >= LIMITS.bots) return null;
  return (
    <Button look="button small" onClick={() => session.send({ type: "add-bot", level: "medium" })}>
      <Icon name="plus" />
      {words.addBot}
    </Button>
  );
}

function BotTools({ visit: { session }, bot }: { visit: Visit; bot: Player }) {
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
