import { clsx } from "clsx";
import * as words from "#words/ui";
import type { MemberId } from "../../src/games/game.ts";
import type { MemberView } from "../../src/protocol/server-messages.ts";
import { Picture, readName } from "./picture.tsx";
import styles from "./players.module.css";

/** Who is looking at a game, and who plays in it. */
export interface Viewpoint {
  /** Who is called "you". `null` on a TV, in a replay, for someone with no seat, and on a device that guests share. */
  you: MemberId | null;
  /** In a room: the seats that are played on this device. */
  held?: MemberId[];
  /** On a shared device: the player whose hand must be covered before the turn can be taken. */
  toCover?: Player | undefined;
  /** In seat order. */
  players: Player[];
}

/** A member, with the initial that stands for them unless they have chosen a picture. */
export interface Player extends MemberView {
  initial: string;
  /** Their `name` is that of their picture, in this page's language. */
  goesByPicture?: boolean;
  /** The person on whose device they play. A bot has none, and nor has anyone who was removed or taken away. */
  holder: MemberId | null;
  /** For a guest in a room on the server: the person who brought them. */
  broughtBy?: Player | undefined;
}

export function toPlayers(members: MemberView[]): Player[] {
  return members.map((member) => {
    const { id, bot, removed, sameAs, guestOf } = member;
    const name = readName(member);
    const holder = bot || removed ? null : (sameAs ?? guestOf ?? id);
    return { ...member, name, goesByPicture: name !== member.name, initial: initialOf(name), holder };
  });
}

/** The host has removed them. A guest who was only taken away has the same flag, and keeps their name and place. */
export function isRemoved({ removed, left }: Player): boolean {
  return Boolean(removed && !left);
}

export function findPlayer(players: Player[], id: MemberId | null): Player | undefined {
  return players.find((player) => player.id === id);
}

export function playsHere({ you, held }: Viewpoint, id: MemberId | null): boolean {
  return id !== null && (held ?? [you]).includes(id);
}

/** Why a player takes no turns, if they do not. */
export function absenceOf(player: Player): string {
  if (player.left) return words.left;
  return player.out ? words.watching : player.present ? "" : words.away;
}

export function guestNoteOf({ broughtBy }: Player): string | undefined {
  return broughtBy && words.guestOf(broughtBy);
}

/** The small print under a name: "you, host". */
export function notesOf(notes: (string | false | null | undefined)[]): string {
  return notes.filter(Boolean).join(words.betweenNotes);
}

function initialOf(name: string): string {
  // Old browsers cannot split by what a reader sees, and get the first code point.
  const [first = ""] = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)].map((part) => part.segment) : name;
  const capital = first.toUpperCase();
  return capital.length === first.length ? capital : first;
}

/** A name or a code. It keeps its own direction, and a browser's translator leaves it alone. */
export function Name({ look, children }: { look?: string; children: string }) {
  return (
    <bdi class={look} translate={false}>
      {children}
    </bdi>
  );
}

/** A player's colour, and their picture or initial: round for a person, square for a bot. It is sized by the font around it. */
export function Avatar({ player, look }: { player: Player; look?: string }) {
  return (
    <span
      class={clsx(styles.avatar, player.bot && styles.bot, player.help && styles.helped, look)}
      style={{ background: player.colour }}
      data-mark={player.id}
      aria-hidden="true"
      translate={false}
    >
      {player.mark ? <Picture name={player.mark} look={styles.picture} /> : player.initial}
    </span>
  );
}
