// A win on the TV: of a game, or of the whole evening.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import * as crownWords from "#words/crown";
import * as tableWords from "#words/table";
import * as words from "#words/tv";
import { isRace } from "../../../src/protocol/race.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { describeCrown } from "../../room/crown.tsx";
import { AskedAgain, placingsOfEvening, Standings } from "../../room/evening.tsx";
import { RoomCode } from "../../room/invite-card.tsx";
import type { Visit } from "../../session/visit.ts";
import { placingsOfGame } from "../../table/final-count.tsx";
import { PlaceList, type Placing } from "../../table/place-list.tsx";
import { PODIUM_HOLDS, Podium } from "../../table/podium.tsx";
import { describeWinners } from "../../table/turn.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { Heading } from "../../ui/page.tsx";
import { playSound } from "../../ui/sound.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { TvControls } from "./between-games.tsx";
import "./stage.css";

/** The podium, and two rows under it. */
const MOST_NAMED = 13;

const loadReview = () => import("../../room/room-review.tsx").then(({ TvReview }) => ({ default: TvReview }));

export function TvResult({ visit, ui, view }: { visit: Visit; ui: GameUi; view: GameView }) {
  const { room, viewpoint } = visit;
  const { title, review } = GAME_ENTRIES[room.game];
  // A race's records are each racer's own, but what the room forgot of a deck is for all.
  const TvReview = useLoaded(review && (!isRace(view) || view.forgotten) && loadReview);
  const { result } = view;
  if (!result) return null;
  const placings = placingsOfGame(ui, view, viewpoint);
  return (
    <Stage
      look="final-count"
      eyebrow={result.rating ? ui.describeRating?.(result.rating) : title}
      heading={describeWinners(result, viewpoint)}
      label={tableWords.places}
      placings={placings}
      named={isRace(view) ? leadersAmong(placings) : placings.length}
    >
      <div class="stage-awards">{TvReview && <TvReview visit={visit} startedAt={view.startedAt} />}</div>
      <div class="tv-aside stack">
        <Standings visit={visit} most={isRace(view) ? leadersAmong(placings) : Infinity} />
        <AskedAgain visit={visit} />
        <div class="tv-corner panel">
          <RoomCode room={room} />
        </div>
        <TvControls />
      </div>
    </Stage>
  );
}

export function TvCrown({ visit }: { visit: Visit }) {
  const placings = placingsOfEvening(visit);
  return (
    <Stage
      look="crowned"
      eyebrow={crownWords.afterGames(visit.room.evening)}
      heading={describeCrown(placings)}
      label={crownWords.leaders}
      placings={placings}
      named={placings.length > MOST_NAMED ? leadersAmong(placings) : placings.length}
    />
  );
}

/** A class should not be able to work out who came last. */
function leadersAmong({ length }: Placing[]): number {
  return Math.max(PODIUM_HOLDS, Math.floor(length / 2));
}

interface StageProps {
  look: string;
  eyebrow: ComponentChildren;
  heading: ComponentChildren;
  label: string;
  placings: Placing[];
  /** How many of them to name, if there is room. */
  named: number;
  children?: ComponentChildren;
}

function Stage({ look, eyebrow, heading, label, placings, named, children }: StageProps) {
  useEffect(() => playSound("win"), []);
  const others = placings.slice(PODIUM_HOLDS, Math.min(named, MOST_NAMED));
  const unnamed = placings.length - PODIUM_HOLDS - others.length;
  const winners = placings.filter(({ place }) => place === 1);
  const letters = winners.length > 2 ? 0 : winners.reduce((sum, { player }) => sum + player.name.length + 4, 0);
  return (
    <main class={`page stage ${look}${others.length > 0 ? " with-others" : ""}`}>
      <Confetti />
      <header style={{ "--letters": Math.max(10, letters) }}>
        <p class="eyebrow">{eyebrow}</p>
        <Heading>{heading}</Heading>
      </header>
      <Podium placings={placings} label={label} />
      <div class="stage-others">
        {others.length > 0 && (
          <PlaceList
            look={others.length > 3 ? "also-placed" : "also-placed few"}
            label={words.otherPlaces}
            placings={others}
          />
        )}
        {unnamed > 0 && <p>{words.andMore({ count: unnamed })}</p>}
      </div>
      {children}
    </main>
  );
}
