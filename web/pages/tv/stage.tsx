// A win on the TV: of a game, or of the whole evening.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import * as crownWords from "#words/crown";
import * as tableWords from "#words/table";
import * as words from "#words/tv";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { REVIEWS } from "../../games/reviews.ts";
import { describeCrown } from "../../room/crown.tsx";
import { AskedAgain, placingsOfEvening, Standings } from "../../room/evening.tsx";
import { WaitingForHost } from "../../room/next-step.tsx";
import type { Visit } from "../../session/visit.ts";
import type { RoomUi } from "../../table/modes/mode.ts";
import { firstWhole, leadersAmong, onPodium } from "../../table/outcome.ts";
import { PlaceList, type Placing } from "../../table/place-list.tsx";
import { Podium } from "../../table/podium.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Heading, Page } from "../../ui/page.tsx";
import { playSound } from "../../ui/sound.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { CornerInvite } from "./corner-invite.tsx";
import styles from "./stage.module.css";

/** Two rows fit under the podium. */
const MOST_BELOW = 10;
/** In a larger room, the slower half of the evening is not named. */
const ALL_NAMED_UP_TO = 13;
/** The lines of the evening's standings that fit beside the podium. */
const LEADERS = 5;
/** About how many letters a heading has beside the name of a team. */
const TEAM_WORDS = 12;
/** And about how many one has that tells of a tie. */
const TIE_WORDS = 18;

const loadReview = () => import("../../room/room-review.tsx").then(({ TvReview }) => ({ default: TvReview }));

export function TvResult({ visit, ui, view }: { visit: Visit; ui: RoomUi; view: GameView }) {
  const { room, viewpoint } = visit;
  const { title } = GAME_ENTRIES[room.game];
  const TvReview = useLoaded(REVIEWS[room.game] && (ui.hasRecord() || ui.summaryOf?.(view)) && loadReview);
  const { heading, teamName, rating, placings, named } = ui.outcome(view, viewpoint);
  return (
    <Stage
      eyebrow={rating ?? title}
      heading={heading}
      teamName={teamName}
      label={tableWords.places}
      placings={placings}
      named={named}
    >
      <div class={styles.awards}>
        {visit.session.choosing.value ? (
          <WaitingForHost visit={visit} />
        ) : (
          TvReview && <TvReview visit={visit} ui={ui} view={view} />
        )}
      </div>
      <div class={clsx("stack", styles.aside)}>
        <Standings
          visit={visit}
          most={named < placings.length ? Math.min(LEADERS, named) : LEADERS}
          look={styles.standings}
          tv
        />
        <AskedAgain visit={visit} look={styles.askedAgain} />
        <CornerInvite room={room} look={styles.invite} />
      </div>
    </Stage>
  );
}

export function TvCrown({ visit }: { visit: Visit }) {
  const placings = placingsOfEvening(visit);
  return (
    <Stage
      crowned
      eyebrow={crownWords.afterGames(visit.room.evening)}
      heading={describeCrown(placings)}
      label={crownWords.leaders}
      placings={placings}
      named={placings.length > ALL_NAMED_UP_TO ? leadersAmong(placings) : placings.length}
    />
  );
}

interface StageProps {
  /** The win is of the whole evening. */
  crowned?: boolean;
  eyebrow: ComponentChildren;
  heading: ComponentChildren;
  teamName?: string | undefined;
  label: string;
  placings: Placing[];
  /** How many of them to name, if there is room. */
  named: number;
  children?: ComponentChildren;
}

function Stage({ crowned, eyebrow, heading, teamName, label, placings, named, children }: StageProps) {
  useEffect(() => placings[0] && playSound("win"), []);
  const leaders = onPodium(placings).length;
  const winners = placings.filter(({ place }) => place === 1);
  const shown = winners[leaders] ? winners : firstWhole(placings, Math.min(named, leaders + MOST_BELOW));
  const others = shown.slice(leaders, leaders + MOST_BELOW);
  const unnamed = placings.length - leaders - others.length;
  const names = winners.length > 2 ? [] : winners.map(({ player }) => player.name);
  const ofNames = winners[2] ? TIE_WORDS : names.reduce((sum, name) => sum + name.length + 4, 0);
  const letters = teamName ? teamName.length + TEAM_WORDS : ofNames;
  return (
    <Page
      look={clsx(
        styles.root,
        crowned && styles.crowned,
        others.length > 0 && styles.withOthers,
        !placings[1] && styles.alone,
      )}
      sofa
    >
      {placings[0] && <Confetti />}
      <header style={{ "--letters": Math.max(10, letters) }}>
        <p class="eyebrow">{eyebrow}</p>
        <Heading look={styles.title}>{heading}</Heading>
      </header>
      {placings[0] && <Podium placings={placings} label={label} crowned={crowned} look={styles.podium} />}
      <div class={styles.others}>
        {others.length > 0 && (
          <PlaceList
            variant="chips"
            look={clsx(styles.chips, others.length <= 3 && styles.few)}
            label={words.otherPlaces}
            placings={others}
          />
        )}
        {unnamed > 0 && <p>{words.andMore({ count: unnamed })}</p>}
      </div>
      {children}
    </Page>
  );
}
