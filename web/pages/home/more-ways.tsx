// Every way to play that has no button of its own on the home page. A new one is added here.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pitch as aboutDrawing, drawTheCards } from "#words/drawing-offer";
import * as words from "#words/home";
import type { GameId } from "../../../src/games/list.ts";
import type { ModeId } from "../../../src/protocol/client-messages.ts";
import { lastDeal } from "../../device/last-deals.ts";
import { DAILIES } from "../../games/dailies.ts";
import { listGames } from "../../games/list.ts";
import { setWantsToDraw } from "../../room/drawing/wanted.ts";
import { useHosting } from "../../room/start-buttons.tsx";
import { MODE_PITCHES } from "../../table/modes/pitches.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import type { Day } from "../../ui/calendar.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Picture } from "../../ui/picture.tsx";
import styles from "./more-ways.module.css";

export function MoreWays({ today }: { today: Day }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look={styles.root} onClick={() => setIsOpen(true)}>
        <b>{words.moreWays}</b> <span>{words.someOfThem}</span>
      </Button>
      {isOpen && (
        <Dialog title={words.moreWays} look={styles.dialog} onClose={() => setIsOpen(false)}>
          <div>
            <Way name={drawTheCards} about={aboutDrawing} picture="orange cat">
              <HostButtons needs="takesDecks" label={words.host} onMade={(_, code) => setWantsToDraw(code, true)} />
            </Way>
            <Way name={words.photos} about={words.aboutPhotos} picture="red heart">
              <Link to="/deck/photos" look="button small">
                {words.choosePhotos}
              </Link>
            </Way>
            {/* These modes give each player a board of their own, so they need a game that one can play alone. */}
            {MODE_PITCHES.map(({ mode, ...pitch }) => (
              <Way key={mode} {...pitch}>
                <HostButtons needs="playsAlone" onMade={(game) => rememberMode(game, mode)} />
              </Way>
            ))}
            <Way name={words.ownCards} about={words.aboutOwnCards} picture="red apple">
              <Link to="/deck" look="button small">
                {words.makeCards}
              </Link>
            </Way>
            <Way name={words.passAndPlay} about={words.aboutPassAndPlay} picture="green arrow">
              <GameLinks to={(game) => `/play/${game}/together`} />
            </Way>
            <Way name={words.playBots} about={words.aboutBots} picture="yellow lightning">
              <GameLinks to={(game) => `/play/${game}/bots`} />
            </Way>
            <Way name={words.pastPuzzles} about={words.aboutPastPuzzles} picture="yellow moon">
              <GameLinks to={(game) => DAILIES[game] && `/daily/${game}/${today.slice(0, 7)}`} />
            </Way>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface WayProps {
  name: string;
  about: string;
  picture: string;
  /** What starts it. */
  children: ComponentChildren;
}

function Way({ name, about, picture, children }: WayProps) {
  return (
    <section class={styles.way} aria-label={name}>
      <Picture name={picture} look={styles.picture} />
      <div>
        <h3>{name}</h3>
        <p class="quiet">{about}</p>
      </div>
      <div class={clsx("row", styles.starts)}>{children}</div>
    </section>
  );
}

function GameLinks({ to }: { to(game: GameId): string | undefined }) {
  return listGames().map(([game, { title }]) => {
    const path = to(game);
    return (
      path && (
        <Link key={game} to={path} look="button small">
          <span translate={false}>{title}</span>
        </Link>
      )
    );
  });
}

interface HostButtonsProps {
  /** Each game that has this gets a button. */
  needs: "playsAlone" | "takesDecks";
  /** In place of the game's title. */
  label?: string;
  onMade(game: GameId, code: string): void;
}

function HostButtons({ needs, label, onMade }: HostButtonsProps) {
  const { host, opening, problem } = useHosting();
  return (
    <>
      {listGames()
        .filter(([, entry]) => entry[needs])
        .map(([game, { title }]) => (
          <button
            key={game}
            type="button"
            class="button small"
            aria-busy={opening === game}
            onClick={() => host(game, (code) => onMade(game, code))}
          >
            {opening === game ? words.hosting : (label ?? <span translate={false}>{title}</span>)}
          </button>
        ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** A new room starts in the mode that its host last dealt. */
function rememberMode(game: GameId, mode: ModeId): void {
  for (const pitch of MODE_PITCHES) lastDeal(game).setWasIn(pitch.mode, pitch.mode === mode);
}
