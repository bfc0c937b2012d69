import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/table";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { number } from "../../src/words/grammar.ts";
import { keepOffline } from "../device/offline.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Frame } from "../session/frames.ts";
import { Confetti } from "../ui/confetti.tsx";
import { Heading } from "../ui/page.tsx";
import type { Company } from "../ui/players.tsx";
import { Avatar, findPlayer, Name } from "../ui/players.tsx";
import { playSound } from "../ui/sound.tsx";
import { describeWinners } from "./turn.ts";
import "./final-count.css";

interface FinalCountProps extends Company {
  ui: GameUi;
  view: GameView;
  children?: ComponentChildren;
}

/** The places of a game that is over, with a moment of celebration. */
export function FinalCount({ ui, view, children, ...company }: FinalCountProps) {
  useEffect(() => playSound("win"), []);
  useEffect(keepOffline, []);
  const { result } = view;
  if (!result) return null;
  const places = result.places.flatMap((place) => {
    const player = findPlayer(company.players, place.member);
    return player ? { ...place, player } : [];
  });

  return (
    <section class="final-count panel stack">
      <Confetti />
      <div class="rosette">
        {places.slice(0, 3).map(({ place, player }) => place === 1 && <Avatar key={player.id} player={player} />)}
      </div>
      <div>
        <p class="eyebrow">{words.finalCount}</p>
        <Heading>{describeWinners(result, company)}</Heading>
        {result.rating && <p class="rating">{ui.describeRating?.(result.rating)}</p>}
      </div>
      <ol class="places plain-list" aria-label={words.places}>
        {places.map(({ place, score, player }) => (
          <li key={player.id} class={place === 1 ? "first" : undefined}>
            <b>{number(place)}</b>
            <Avatar player={player} />
            <span class="name">
              <Name>{player.name}</Name>
              {player.id === company.you && places.length > 1 && <small> {words.you}</small>}
            </span>
            <span>{ui.describeScore(score, view)}</span>
            {ui.describeRounds && <small class="by-round">{ui.describeRounds(view, player.id)}</small>}
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

const LAST_LOOK = 2200;

/** Whether the game has only just ended on this screen, so that its last move is still being shown. */
export function useLastLook(frame: Frame | null, ui?: GameUi): boolean {
  const running = frame !== null && !frame.view.result;
  const [wasRunning, setWasRunning] = useState(running);
  if (running && !wasRunning) setWasRunning(true);
  useEffect(() => {
    if (running) return;
    const timer = setTimeout(() => setWasRunning(false), (frame && ui?.lastLook?.(frame.view)) ?? LAST_LOOK);
    return () => clearTimeout(timer);
  }, [running]);
  return wasRunning && !running;
}
