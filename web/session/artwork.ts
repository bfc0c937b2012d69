// Keeps a room's artwork at hand. All that its deck names is fetched in one request as soon as that is set, so that no
// request follows a card. It is fetched only in a room that has some.
import { effect, signal } from "@preact/signals";
import * as words from "#words/artwork";
import { artworkFor } from "../../src/games/artwork.ts";
import type { RequestAnswer, RoomRequest } from "../../src/protocol/requests.ts";
import { allAtHand, putAtHand, roomOfArtwork } from "../decks/artwork.ts";
import { showToast } from "../ui/toast.tsx";
import type { Session } from "./session.ts";

/** After this a board is shown without its artwork, since the game goes on. */
const BOARD_WAITS = 15_000;
const GIVE_UP_AFTER = 120_000;
const LONGEST_RETRY = 30_000;

const followers = new WeakMap<Session, () => boolean>();

/** Whether the game on the table can be shown. The artwork is followed for as long as some component asks this. */
export default function hasArtwork(session: Session): boolean {
  const follower = followers.get(session) ?? follow(session);
  followers.set(session, follower);
  return follower();
}

/** `null` if the room could not be reached. */
export async function request(session: Session, { type, ...fields }: RoomRequest): Promise<RequestAnswer | null> {
  const answered = session.request(type, fields)?.catch(() => null);
  const answer = await Promise.race([answered, pause(GIVE_UP_AFTER)]);
  return answer?.type ? answer : null;
}

export const pause = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

function follow(session: Session): () => boolean {
  let stop: (() => void) | undefined;
  let fetched: number | undefined;
  let isFetching = false;
  /** When the last game began whose board was shown. It stays on show while a card is taken out. */
  let onShow: number | undefined;
  const stamp = () => session.room.value?.artwork?.shown;
  const isBehind = () => session.online.value && stamp() !== fetched;
  /** The stamp that boards no longer wait for. */
  const settled = signal<number | undefined>(undefined, {
    watched() {
      stop = effect(() => {
        roomOfArtwork.value = session.room.value;
        if (isBehind()) catchUp();
      });
    },
    unwatched() {
      stop?.();
      stop = fetched = onShow = settled.value = undefined;
      putAtHand(session, undefined);
      roomOfArtwork.value = null;
    },
  });

  async function catchUp(): Promise<void> {
    if (isFetching) return;
    isFetching = true;
    const impatience = setTimeout(() => {
      settled.value = stamp();
      if (stop && session.room.value?.phase === "playing") showToast(words.stillComing);
    }, BOARD_WAITS);
    for (let failures = 0; isBehind(); ) {
      const [asked, known] = [stamp(), allAtHand()];
      const answer = await request(session, { type: "get-artwork", have: Object.keys(known) });
      if (stop && answer?.type === "artwork") {
        putAtHand(session, artworkFor(answer.shown, { ...known, ...answer.artwork }));
        settled.value = fetched = asked;
      } else await pause(Math.min(500 * 2 ** failures++, LONGEST_RETRY));
      if (!stop) break;
    }
    clearTimeout(impatience);
    isFetching = false;
  }

  return () => {
    const isSettled = settled.value === stamp();
    const dealt = session.frame.peek()?.view.startedAt;
    if (isSettled) onShow = dealt;
    return dealt === onShow;
  };
}
