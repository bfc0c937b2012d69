// Whose words are on show at a device that several share. A word shows only once its artist has asked for it.
import { useEffect, useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { DrawingView } from "../../../src/protocol/drawing.ts";
import { listen } from "../../device/listen.ts";
import { tabStore } from "../../device/storage.ts";
import type { Visit } from "../../session/visit.ts";
import { isStoppedByHost } from "./clock.tsx";
import type { Draft } from "./drafts.ts";
import { timeLeft } from "./time.ts";

interface Turn {
  /** Who draws next here, if anyone has a word left. */
  artist: MemberId | undefined;
  isCurtained: boolean;
  /** The milliseconds that are kept for those who come after. */
  reserved: number;
  lift(): void;
}

/** Each artist draws all their words at one go, in their share of the time. A reload finds the curtain down. */
export function useTurnAtDevice(visit: Visit, round: DrawingView, open: Draft[], isShared: boolean): Turn {
  const [asker, setAsker] = useState<{ artist: MemberId; reserved: number } | null>(null);
  useEffect(() => listen({ visibilitychange: () => setAsker(null) }), []);
  const artist = round.artists.find(({ member }) => open.some(({ prompt }) => prompt.member === member))?.member;
  const isCurtained = isShared && artist !== undefined && asker?.artist !== artist;
  useClockStoppedBehind(isCurtained, visit, round);

  const left = timeLeft(visit.session, round);
  const later = open.filter(({ prompt }) => prompt.member !== artist).length;
  const lift = () => artist && setAsker({ artist, reserved: (left * later) / open.length });
  return { artist, isCurtained, reserved: isShared && !isCurtained ? (asker?.reserved ?? 0) : 0, lift };
}

/** Where everyone draws on this device, handing it on keeps nobody waiting, and so takes none of their time. */
function useClockStoppedBehind(isCurtained: boolean, { session, hosting, mine }: Visit, round: DrawingView): void {
  const areAllHere = hosting && round.artists.every(({ member }) => mine.some(({ id }) => id === member));
  useEffect(() => {
    if (!areAllHere || !session.online.value) return;
    // A clock that the host has stopped stays so.
    const isOurs = tabStore.read("clock-stopped-in") === round.startedAt;
    if (isCurtained ? isStoppedByHost(round) : !isOurs) return;
    tabStore.write("clock-stopped-in", isCurtained && round.startedAt);
    session.send({ type: "pause", paused: isCurtained });
  }, [isCurtained, areAllHere, session.online.value]);
}
