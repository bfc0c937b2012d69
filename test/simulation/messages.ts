// What a simulated member says.
import { SKILLS } from "../../src/games/game.ts";
import { GAME_IDS, GAMES } from "../../src/games/list.ts";
import { below, pick } from "../../src/games/random.ts";
import { allBoards } from "../../src/room/boards/boards.ts";
import { someOptions } from "./games.ts";
import { anyInterruptions } from "./interruptions.ts";

const NAMES = [
  "Sam",
  "sam",
  "Sam 2",
  "S\u0430m",
  "Zoë",
  "李雷",
  "علي",
  "__proto__",
  "<b>Al</b>",
  "Flint",
  "red star",
  "Red Star",
  "x".repeat(20),
  "\u200b",
];

export const someName = (random) => pick(NAMES, random);

/** Its faces are found in no other text, so any message that holds one has it from the deck. */
function setSomeDeck(random) {
  const length = pick([2, 3, 5, 7, 10, 11, 30], random);
  const pairs = Array.from({ length }, (_, pair) => [`«a${pair}»`, `«${below(5, random) ? "b" : "a"}${pair}»`]);
  if (length > 5) pairs.push(["«c»", pairs[0][1]]);
  return { type: "set-deck", deck: random() < 0.15 ? null : { title: "Words", pairs } };
}

/** The move of someone who is paying attention, more or less. */
export function goodMove(game, { state, turn, seat }, random) {
  const rules = GAMES[game];
  const move =
    random() < 0.85 ? rules.botMove(rules.seen(state, seat, "hard"), "hard", random) : rules.randomMove(state, random);
  const changesMind = state.sets && random() < 0.1;
  return {
    type: "move",
    turn,
    move: changesMind ? { card: below(4, random), [pick(["instead", "putDown"], random)]: true } : move,
  };
}

/** What a host does to get a game going, or a race. */
export function nextFromHost(view, racing, random) {
  if (view.phase === "lobby") {
    const level = pick(SKILLS, random);
    if (random() < 0.25) return { type: "add-bot", level };
    if (view.members[0] && random() < 0.1) return { type: "set-bot", member: pick(view.members, random).id, level };
    return random() < 0.2 ? { type: "choose-game", game: pick(GAME_IDS, random) } : { type: "start" };
  }
  if (view.phase === "over" && random() < 0.25) {
    return pick([{ type: "again" }, { type: "crown", crowned: true }, { type: "start-afresh" }], random);
  }
  if (random() < 0.05) return { type: "choosing", deal: { options: someOptions(view.game, view.members, random) } };
  if (random() < 0.15) return { type: "to-lobby" };
  if (view.game === "match-maker" && random() < (view.deck ? 0.2 : 0.3)) return setSomeDeck(random);
  return { type: "deal", options: someOptions(view.game, view.members, random), mode: racing ? "race" : undefined };
}

/** Any message at all, whether or not it is the sender's to send just now. */
export function anyMessage(room, views, you, random) {
  const listed = [...views.room.members, ...(views.room.former ?? [])].map(({ id }) => id);
  const member = random() < 0.1 ? "nobody" : pick([...listed, views.room.owner ?? you], random);
  const level = pick(SKILLS, random);
  const messages = [
    { type: "leave" },
    { type: "rename", name: someName(random) },
    { type: "rename", member, name: someName(random) },
    { type: "add-guest", name: someName(random) },
    { type: "lift-curtain", turn: views.game?.turn ?? 0 },
    { type: "lift", turn: views.game?.turn ?? 0, piece: 0 },
    { type: "point", turn: views.game?.turn ?? 0, piece: below(12, random) },
    { type: "set-help", member, help: below(3, random) },
    { type: "show-names", shown: random() < 0.5 },
    { type: "sit-out", member: you, out: random() < 0.5 },
    { type: "sit-out", member, out: random() < 0.8 },
    { type: "set-mark", member, mark: pick(["red star", "blue whale", null], random) },
    { type: "choose-game", game: pick(GAME_IDS, random) },
    { type: "add-bot", level },
    { type: "set-bot", member, level },
    { type: "remove", member },
    { type: "make-host", member },
    { type: "lock", locked: random() < 0.7 },
    { type: "react", reaction: "clap" },
    { type: "allow-reactions", allowed: random() < 0.7 },
    { type: "start" },
    { type: "deal", options: someOptions(room.game, views.room.members, random) },
    { type: "choosing", deal: pick([null, { options: someOptions(room.game, views.room.members, random) }], random) },
    { type: "to-lobby" },
    { type: "end-race" },
    { type: "start-afresh" },
    { type: "dismiss-watchers" },
    setSomeDeck(random),
    { type: "move", turn: "now" },
    ...anyInterruptions(views.room, member, random),
  ];
  if (views.game?.status !== "playing" || random() < 0.7) return pick(messages, random);
  const unfinished = room.stage.kind === "race" && allBoards(room).filter(({ finishedIn }) => finishedIn === null);
  const { state, turn: due = room.turn } = unfinished ? pick(unfinished, random) : room.stage;
  const turn = due + pick([-1, 0, 0, 1], random);
  const type = !unfinished && random() < 0.3 ? "prepare-move" : "move";
  return { type, turn, move: GAMES[room.game].randomMove(state, random) };
}
