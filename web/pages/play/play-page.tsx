import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/play";
import { artworkFaces } from "../../../src/games/artwork.ts";
import type { GameId } from "../../../src/games/list.ts";
import type { ClientMessage } from "../../../src/protocol/client-messages.ts";
import { atTheTable, bringDeck, deckBroughtTo } from "../../decks/brought.ts";
import { historyOf } from "../../decks/progress.ts";
import { lastName, withPicture } from "../../device/identity.ts";
import { isSaved, readSavedGame } from "../../device/saved-game.ts";
import { listGames } from "../../games/list.ts";
import { RoomScreens } from "../../room/room-screens.tsx";
import { deviceRoom, helloFrom, saveNewRoom } from "../../session/device-room.ts";
import { useSession } from "../../session/session.ts";
import { useVisit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { navigate, type PageProps } from "../../ui/navigation.ts";
import { DeadEnd, Loading } from "../../ui/page.tsx";
import { showToast } from "../../ui/toast.tsx";
import { NamesPage } from "./names-page.tsx";
import styles from "./play-page.module.css";

/**
 * `/play` is the game on this device. `/play/:game` starts a new one, `/play/:game/bots` seats a bot at it, and
 * `/play/:game/together` asks who will pass the device round. With `/deck` at its end, each has the deck that its page brought.
 */
export default function PlayPage({ param }: PageProps) {
  const [id, ...ways] = param.split("/");
  const [game] = listGames().find(([known]) => known === id) ?? [];
  const [timesTakenBack, setTimesTakenBack] = useState(0);
  const [saved] = useState(readSavedGame);

  if (game) return <NewGame game={game} opponents={ways[0]} bringsDeck={ways.includes("deck")} />;
  if (!saved) return <DeadEnd title={words.noGame}>{words.nothingSaved}</DeadEnd>;
  return <SavedRoom key={timesTakenBack} onTakeBack={() => setTimesTakenBack(timesTakenBack + 1)} />;
}

const goToRoom = () => navigate("/play", "replaceState");

/** Starts a game on this device. If that would end an unfinished one, or an evening, it asks first. */
function NewGame({
  game,
  opponents,
  bringsDeck,
}: {
  game: GameId;
  opponents: string | undefined;
  bringsDeck: boolean;
}) {
  const [saved] = useState(readSavedGame);
  const unfinished = saved !== "unreadable" && listGames().find(([id]) => id === saved?.unfinished)?.[1];
  const wouldLose = saved === "unreadable" || unfinished || saved?.hasEvening;

  const [asksNames, setAsksNames] = useState(false);

  /** Artwork is too large for a message, and is sent from the table. */
  function open(people: ClientMessage[], last: ClientMessage): void {
    const deck = bringsDeck ? deckBroughtTo("device") : null;
    const hasArtwork = deck !== null && artworkFaces(deck).length > 0;
    bringDeck(atTheTable(""), hasArtwork ? deck : null);
    const history = deck && opponents !== "together" ? historyOf(deck) : undefined;
    saveNewRoom(game, [
      ...people,
      ...(deck && !hasArtwork ? [{ type: "set-deck", deck, history } as const] : []),
      last,
    ]);
    goToRoom();
  }

  function startTogether([first = "", ...others]: string[]): void {
    const guests = others.map((name) => ({ type: "add-guest", ...withPicture(name) }) as const);
    open([helloFrom(first), ...guests], { type: "start" });
  }

  function start(): void {
    if (opponents === "together") {
      setAsksNames(true);
      return;
    }
    // A remembered name that the room refuses leaves the second hello to get in.
    const hellos = [lastName(), words.player].map(helloFrom);
    open(hellos, opponents === "bots" ? { type: "add-bot", level: "medium" } : { type: "start" });
  }
  useLayoutEffect(() => {
    if (!wouldLose) start();
  }, []);

  if (asksNames) return <NamesPage onNames={startTogether} />;
  const startAnyway = <Button onClick={start}>{words.startNew}</Button>;
  if (saved === "unreadable") return <Unreadable action={startAnyway} />;
  if (!wouldLose) return <Loading />;
  const choices = (
    <>
      <Button look="button primary" onClick={goToRoom}>
        {words.continueIt}
      </Button>
      {startAnyway}
    </>
  );
  return (
    <DeadEnd title={unfinished ? words.unfinished : words.eveningGoing} action={choices}>
      {unfinished ? words.wouldEnd({ game: unfinished.title }) : words.wouldEndEvening}
    </DeadEnd>
  );
}

function SavedRoom({ onTakeBack }: { onTakeBack(): void }) {
  const [{ status, openTransport }] = useState(deviceRoom);
  const session = useSession(openTransport, helloFrom(words.player));
  const visit = useVisit(session, "device");
  useEffect(() => {
    if (!isSaved.value) showToast(words.notKept);
  }, [isSaved.value]);

  if (status.value === "unreadable") return <Unreadable />;
  if (status.value === "in-another-tab") {
    const takeBack = (
      <Button look="button primary" onClick={onTakeBack}>
        {words.playHere}
      </Button>
    );
    return (
      <DeadEnd title={words.inAnotherTab} action={takeBack}>
        {words.openedInAnotherTab}
      </DeadEnd>
    );
  }
  if (!visit) return <Loading />;
  return (
    <>
      <RoomScreens visit={visit} />
      {/* A phone shows a hidden page among its open apps, which would be a look with the clock stopped. */}
      {status.value === "paused" && <p class={styles.pausedCover}>{words.paused}</p>}
    </>
  );
}

function Unreadable({ action }: { action?: ComponentChildren }) {
  return (
    <DeadEnd title={words.unreadable} action={action}>
      {words.damagedOrNewer}
    </DeadEnd>
  );
}
