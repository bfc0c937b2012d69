import * as words from "#words/room";
import { SKILLS, type Skill } from "../../src/games/game.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { GAME_ENTRIES, listGames } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { Button, Icon, IconButton } from "../ui/buttons.tsx";
import { Choice } from "../ui/choice.tsx";
import { Heading } from "../ui/page.tsx";
import type { Player } from "../ui/players.tsx";
import { Standings } from "./evening.tsx";
import { Extras } from "./extras.tsx";
import { InviteCard } from "./invite-card.tsx";
import { MemberList } from "./member-list.tsx";
import { WaitingForHost } from "./notices.tsx";
import "./lobby.css";

export function LobbyScreen({ visit }: { visit: Visit }) {
  const { session, room, hosting } = visit;
  const { title, blurb, cover } = GAME_ENTRIES[room.game];
  return (
    <div class="lobby stack">
      {visit.place === "server" && (
        <section class="lobby-invite panel stack" aria-label={words.inviteFriends}>
          <InviteCard room={room} />
        </section>
      )}
      <section class="lobby-players panel stack">
        <div class="game-summary">
          <img class="cover" src={cover} alt="" width="400" height="300" />
          <div>
            <Heading>{title}</Heading>
            <p class="quiet">{blurb}</p>
          </div>
        </div>
        {hosting && <GameChoice visit={visit} />}
        <h2 class="eyebrow">{words.playerCount({ count: room.members.length })}</h2>
        <MemberList
          visit={visit}
          tools={(member) => hosting && member.bot && <BotTools visit={visit} bot={member} />}
        />
        {hosting && <AddBot visit={visit} />}
        <Extras visit={visit} />
      </section>
      <Standings visit={visit} />
      {hosting ? (
        <div class="next-step">
          <Button look="button primary" onClick={() => session.send({ type: "start" })}>
            {words.start}
          </Button>
        </div>
      ) : (
        <WaitingForHost visit={visit} />
      )}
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
    <span class="bot-tools">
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
