import { useState } from "preact/hooks";
import * as words from "#words/room";
import { deviceStore } from "../device/storage.ts";
import type { GameUi } from "../games/game-ui.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Heading } from "../ui/page.tsx";
import { MemberList } from "./member-list.tsx";
import { EndedEarly, WaitingForHost } from "./notices.tsx";

export function TableScreen({ visit, ui, alone }: { visit: Visit; ui: GameUi; alone: boolean }) {
  const { title, cover } = GAME_ENTRIES[visit.room.game];
  return (
    <>
      <EndedEarly visit={visit} />
      {visit.hosting ? (
        <DealForm visit={visit} ui={ui} alone={alone} />
      ) : (
        <>
          <section class="panel stack">
            <div class="game-summary">
              <img class="cover" src={cover} alt="" width="400" height="300" />
              <Heading>{title}</Heading>
            </div>
            <MemberList visit={visit} />
          </section>
          <WaitingForHost visit={visit} />
        </>
      )}
    </>
  );
}

/** The host's choices and Deal. Choices for playing alone are remembered apart from those for company. */
export function DealForm({ visit, ui, alone }: { visit: Visit; ui: GameUi; alone: boolean }) {
  const { session, room, members } = visit;
  const { title, cover } = GAME_ENTRIES[room.game];
  const key = `options:${room.game}${alone ? ":alone" : ""}`;
  const [options, setOptions] = useState(() => {
    const lastDeal = alone ? null : room.options;
    return ui.startingOptions(lastDeal ?? deviceStore.read(key), alone);
  });

  const deal = () => {
    deviceStore.write(key, options);
    session.send({ type: "deal", options });
  };
  return (
    <>
      <section class="panel stack">
        <div class="game-summary">
          <img class="cover" src={cover} alt="" width="400" height="300" />
          <Heading>{title}</Heading>
        </div>
        <ui.Options options={options} onChange={setOptions} players={members.filter(({ out }) => !out)} />
      </section>
      <div class="next-step">
        <Button look="button primary" onClick={deal}>
          {words.deal}
        </Button>
      </div>
      <ChangeGame visit={visit} />
    </>
  );
}

export function ChangeGame({ visit }: { visit: Visit }) {
  return <Button onClick={() => visit.session.send({ type: "to-lobby" })}>{words.changeGame}</Button>;
}
