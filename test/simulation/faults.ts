// Faulty parts, handed to the live room in place of sound ones, to show that the simulator notices each. A fault has
// `rules` of the room, `ports` around it or what is `seen` by a bot, and names the check that it is `noticedBy`.
import { RULES } from "../../src/live/rules.ts";
import { callableAt } from "../../src/room/attendance/calls.ts";
import { hostOf } from "../../src/room/attendance/host.ts";
import { allBoards, withBoards } from "../../src/room/boards/boards.ts";
import { isPlayedApart } from "../../src/room/room.ts";
import { roomView } from "../../src/room/views.ts";

export const FAULTS = {
  "own-board-goes-to-everyone": {
    noticedBy: "a board goes to its own player alone",
    rules: {
      broadcast(before, change, now) {
        const updates = RULES.broadcast(before, change, now);
        const [first] = (isPlayedApart(before) && change.events[0] && updates.byPerson.values()) || [];
        return first ? { ...updates, everyone: first } : updates;
      },
    },
  },
  "newcomer-is-told-of-every-player": {
    noticedBy: "a player is told only of the leaders",
    rules: { wholeUpdate: (room, ...rest) => ({ ...RULES.wholeUpdate(room, ...rest), room: roomView(room) }) },
  },
  "report-goes-to-whoever-asks": {
    noticedBy: "no player gets a report",
    rules: { reportMessage: (room, _asker, ...rest) => RULES.reportMessage(room, hostOf(room), ...rest) },
  },
  "report-forgets-a-mistake": {
    noticedBy: "the report adds up from the moves",
    rules: {
      reportMessage(...asked) {
        const report = RULES.reportMessage(...asked);
        return { ...report, players: report.players?.map((line) => ({ ...line, mistakes: line.mistakes.slice(1) })) };
      },
    },
  },
  "own-clock-runs-in-a-tunnel": {
    noticedBy: "a clock runs only while its board is on show",
    rules: {
      applyPresence: (room, heard, world) =>
        RULES.applyPresence(room, isPlayedApart(room) ? { connected: heard.connected } : heard, world),
    },
  },
  "offered-photo-goes-to-everyone": {
    noticedBy: "the owner sees an offered photo before anyone else",
    rules: { artworkAnswer: (room, _viewer, asked) => RULES.artworkAnswer(room, { token: room.ownerToken }, asked) },
  },
  "early-watcher-sees-photos": {
    noticedBy: "only those who were let in get a photo",
    rules: {
      applyCommand(room, member, command, world) {
        const change = RULES.applyCommand(room, member, command, world);
        const isFirst = !room.photos && change.room?.photos;
        return isFirst ? { ...change, room: { ...change.room, watchPass: room.watchPass } } : change;
      },
    },
  },
  "name-opens-a-room-with-photos": {
    noticedBy: "only those who were let in get a photo",
    rules: {
      applyJoin(room, hello, world) {
        const change = RULES.applyJoin(room.photos ? { ...room, photos: undefined } : room, hello, world);
        return change.room && room.photos ? { ...change, room: { ...change.room, photos: room.photos } } : change;
      },
    },
  },
  "photos-last-as-long-as-their-room": {
    noticedBy: "photos go a day after they were last chosen",
    rules: {
      applyTime: (room, world) =>
        RULES.applyTime(room.photos ? { ...room, photos: { ...room.photos, until: 1e15 } } : room, world),
    },
  },
  "stale-moves-count": {
    noticedBy: "a message that is stale is refused as that",
    rules: {
      applyCommand(room, member, command, world) {
        const turn = room.stage.kind === "race" ? command.turn : Math.max(command.turn, room.turn);
        return RULES.applyCommand(room, member, command.type === "move" ? { ...command, turn } : command, world);
      },
    },
  },
  "game-that-time-ends-is-not-counted": {
    noticedBy: "the evening's standings are the sum of its games",
    rules: { applyTime: keeping("evening", RULES.applyTime) },
  },
  "nobody-stands-in": {
    noticedBy: "someone who is here and has missed no call stands in at once",
    rules: { applyTime: keeping("standIn", RULES.applyTime) },
  },
  "stand-in-keeps-the-room": {
    noticedBy: "a room has a new owner only when its owner hands it over or leaves",
    rules: {
      applyTime(room, world) {
        const change = RULES.applyTime(room, world);
        const token = tokenOf(change.room, change.room.standIn);
        return token ? { ...change, room: { ...change.room, ownerToken: token, standIn: null } } : change;
      },
    },
  },
  "stand-in-may-do-anything": {
    noticedBy: "only the owner does what cannot be undone",
    rules: {
      applyCommand(room, member, command, world) {
        const isHarmful = member === room.standIn && ["start-afresh", "end-race", "set-deck"].includes(command.type);
        if (!isHarmful) return RULES.applyCommand(room, member, command, world);
        const change = RULES.applyCommand({ ...room, ownerToken: tokenOf(room, member) }, member, command, world);
        return change.room
          ? { ...change, room: { ...change.room, ownerToken: room.ownerToken, standIn: member } }
          : change;
      },
    },
  },
  "standings-tell-typed-names": {
    noticedBy: "no typed name is sent while names are hidden",
    rules: {
      wholeUpdate(room, viewer, now) {
        const [update, open] = [room, { ...room, namesHidden: false }].map((one) =>
          RULES.wholeUpdate(one, viewer, now),
        );
        return { ...update, room: { ...update.room, evening: open.room.evening } };
      },
    },
  },
  "presenter-is-dealt-in": {
    noticedBy: "a presenter is no player",
    rules: {
      applyCommand(room, member, command, world) {
        const members = room.members.map((one) => (one.presents ? { ...one, out: false } : one));
        return RULES.applyCommand(command.type === "deal" ? { ...room, members } : room, member, command, world);
      },
    },
  },
  "silence-is-never-doubted": {
    noticedBy: "nothing is played, and no result comes, while no player can be heard",
    ports: ({ sockets, world }) => ({ sockets: { ...sockets, pingedAt: () => world().now } }),
  },
  "given-seat-leaves-a-second-line": {
    noticedBy: "with one line for each person",
    rules: {
      applyCommand(room, member, command, world) {
        const change = RULES.applyCommand(room, member, command, world);
        const isKept = command.type === "give-seat" && change.room?.members.some(({ id }) => id === command.to);
        return isKept ? { ...change, room: { ...change.room, evening: room.evening } } : change;
      },
    },
  },
  "lock-lets-anyone-in": {
    noticedBy: "a locked room lets in nobody new",
    rules: {
      applyJoin(room, hello, world) {
        const change = RULES.applyJoin(room, hello, world);
        return change.reason === "locked" ? RULES.applyJoin({ ...room, locked: false }, hello, world) : change;
      },
    },
  },
  "anyone-is-given-a-seat": {
    noticedBy: "a seat is given only to someone who claims it|a person is present until|the list holds",
    rules: {
      applyCommand(room, member, command, world) {
        const members = room.members.map((one) => (one.id === command.to ? { ...one, claims: command.member } : one));
        return RULES.applyCommand(
          command.type !== "give-seat" || command.to === command.member ? room : { ...room, members },
          member,
          command,
          world,
        );
      },
    },
  },
  "pause-refills-the-clock": {
    noticedBy: "a clock resumes with what was left of it",
    rules: {
      applyCommand(room, member, command, world) {
        const { timer } = room.stage;
        const stage = room.stage.pausedBy && { ...room.stage, timer: { ...timer, left: null } };
        return RULES.applyCommand(
          stage && command.type === "pause" ? { ...room, stage } : room,
          member,
          command,
          world,
        );
      },
    },
  },
  "call-needs-no-minute": {
    noticedBy: "a call needs a minute",
    rules: {
      applyCommand(room, member, command, world) {
        const isEarly = command.type === "call" && room.wait && world.now < callableAt(room.wait);
        const wait = isEarly && !room.wait.call && { ...room.wait, since: 0 };
        return RULES.applyCommand(wait ? { ...room, wait } : room, member, command, world);
      },
    },
  },
  "game-sets-no-alarm": {
    noticedBy: "a running game has a wake-up",
    rules: { wakeAt: (room) => RULES.wakeAt({ ...room, stage: { kind: "table" } }) },
  },
  "outage-runs-the-clock": {
    noticedBy: "while no player can be heard|an outage|a game pauses exactly while|a race stops while",
    rules: { applyOutage: keeping("stage", RULES.applyOutage) },
  },
  "view-gives-the-twin-away": {
    noticedBy: "no view depends on a hidden card",
    rules: {
      wholeUpdate(room, viewer, now) {
        const update = RULES.wholeUpdate(room, viewer, now);
        const { cards, up } = room.stage.state ?? {};
        if (up?.length !== 1) return update;
        const twin = cards.findIndex((picture, card) => card !== up[0] && picture === cards[up[0]]);
        return { ...update, game: { ...update.game, twin } };
      },
    },
  },
  "flip-tells-both-faces": {
    noticedBy: "no face reaches anyone before its card is turned",
    rules: {
      applyCommand: afterMove((change, { deck }) => ({
        ...change,
        events: change.events.map((event) => (deck ? { ...event, pair: deck.pairs[event.picture] } : event)),
      })),
    },
  },
  "bot-is-given-the-deck": {
    noticedBy: "no face reaches a bot before its card is turned",
    seen: (game, state, seat) => ({ ...game.seen(state, seat), deck: state.deck }),
  },
  "face-up-cards-name-their-pairs": {
    noticedBy: "no view depends on a hidden card",
    rules: {
      wholeUpdate(room, viewer, now) {
        const update = RULES.wholeUpdate(room, viewer, now);
        const { sets, set } = room.stage.state ?? {};
        if (!sets) return update;
        const pairAt = (card) => sets[set][card % 2 ? "answers" : "questions"][card >> 1];
        const faces = update.game.faces.map((face) => ({ ...face, id: pairAt(face.card) }));
        return { ...update, game: { ...update.game, faces } };
      },
    },
  },
  "answers-lie-beside-their-questions": {
    noticedBy: "where a card lies says nothing of its twin",
    rules: {
      applyCommand: dealingSets(({ questions, answers }) => ({
        questions,
        answers: [...new Set([...questions, ...answers])],
      })),
    },
  },
  "last-pair-is-free": {
    noticedBy: "in turns, no pair is the only one left",
    rules: {
      applyCommand: dealingSets(({ questions, answers }) => ({
        questions,
        answers: answers.filter((pair) => questions.includes(pair)),
      })),
    },
  },
  "freed-places-get-the-next-pair": {
    noticedBy: "cards come only as a whole new set",
    rules: {
      applyCommand: afterMove(({ room, events }) => {
        const { state } = room.stage;
        const next = state.sets?.[state.set + 1]?.questions[0];
        if (next === undefined || state.gone.length === 0) return { room, events };
        const { questions, answers } = state.sets[state.set];
        const refill = (column) => column.map((pair) => (pair === state.won.at(-1) ? next : pair));
        const sets = state.sets.with(state.set, { questions: refill(questions), answers: refill(answers) });
        return { room: withState(room, { ...state, sets, gone: [] }), events };
      }),
    },
  },
  "pair-scores-for-everyone": {
    noticedBy: "the cards and the scores add up",
    rules: {
      applyCommand: afterMove(({ room, events }, { gone }) => {
        const { state } = room.stage;
        const pairs = state?.gone?.length > gone?.length && state.pairs.map((won) => won + 1);
        return { room: pairs ? { ...room, stage: { ...room.stage, state: { ...state, pairs } } } : room, events };
      }),
    },
  },
  "cleared-table-is-not-sent": {
    noticedBy: "the updates that a client was sent add up",
    rules: { broadcast: tellingEveryone(({ everyone }) => everyone.replace(',"game":null', "")) },
  },
  "tv-sees-a-hand": {
    noticedBy: "no message holds a hidden card",
    rules: { broadcast: tellingEveryone(({ everyone, byPerson }) => [...byPerson.values()][0] ?? everyone) },
  },
  "guests-hand-goes-to-the-host": {
    noticedBy: "no message holds a hidden card",
    rules: {
      broadcast(before, change, now) {
        const { room } = change;
        const updates = RULES.broadcast(before, change, now);
        if (!updates?.byPerson.has(hostOf(room)) || room.stage.timer?.kind !== "clock") return updates;
        const members = room.members.map((one) => (one.kind === "guest" ? { ...one, holder: hostOf(room) } : one));
        const { game } = RULES.wholeUpdate({ ...room, members }, hostOf(room), now);
        const update = JSON.parse(updates.byPerson.get(hostOf(room)));
        updates.byPerson.set(hostOf(room), JSON.stringify({ ...update, game }));
        return updates;
      },
    },
  },
  "tv-sees-the-lights": {
    noticedBy: "lights reach only a helped player who is to move",
    rules: {
      broadcast: tellingEveryone(
        ({ everyone, byPerson }) => [...byPerson.values()].find((text) => text.includes('"lit":[')) ?? everyone,
      ),
    },
  },
  "switching-help-draws-again": {
    noticedBy: "lights are drawn only once",
    rules: {
      applyCommand(room, member, command, world) {
        const { lights, ...unlit } = room.stage.state ?? {};
        const forgetful = lights && command.type === "set-help" ? withState(room, unlit) : room;
        return RULES.applyCommand(forgetful, member, command, world);
      },
    },
  },
  "twin-is-lit-first": {
    noticedBy: "the order of the lights tells nothing",
    rules: {
      broadcast(before, change, now) {
        const updates = RULES.broadcast(before, change, now);
        const { lights, up } = change.room.stage.state ?? {};
        const asDrawn = (_, lit) => `"lit":[${lights.drawn[up[0]].filter((card) => JSON.parse(lit).includes(card))}]`;
        for (const [person, text] of (lights && updates?.byPerson) || []) {
          updates.byPerson.set(person, text.replace(/"lit":(\[.*?\])/, asDrawn));
        }
        return updates;
      },
    },
  },
  "board-goes-to-everyone": {
    noticedBy: "no board reaches anyone but its racer",
    rules: {
      broadcast(before, change, now) {
        const updates = RULES.broadcast(before, change, now);
        return updates?.everyone === null ? { ...updates, everyone: [...updates.byPerson.values()][0] } : updates;
      },
    },
  },
  "boards-are-never-deleted": {
    noticedBy: "a board's row lasts as long as its race",
    ports: ({ store }) => ({ store: { ...store, delete() {} } }),
  },
  "last-standings-are-not-sent": {
    noticedBy: "the updates that a client was sent add up",
    ports: ({ store, timer }) => ({
      timer: { set: (milliseconds) => store.get("room").room.stage.kind === "race" || timer.set(milliseconds) },
    }),
  },
  "miss-has-no-timer": {
    noticedBy: "a running game has a wake-up|nothing is due before the alarm",
    ports: ({ store, timer }) => ({
      timer: { set: (milliseconds) => store.get("room").room.stage.kind === "turns" || timer.set(milliseconds) },
    }),
  },
  "seating-sorts-in-place": {
    // The room is frozen, so the runtime itself notices.
    noticedBy: "read only property",
    rules: {
      applyCommand(room, member, command, world) {
        if (command.type === "deal") room.members.sort((one, other) => other.gamesWaited - one.gamesWaited);
        return RULES.applyCommand(room, member, command, world);
      },
    },
  },
  "alarm-is-never-moved-earlier": {
    noticedBy: "a running game has a wake-up|nothing is due before the alarm|a call ends with an answer, or on time",
    ports: ({ alarm }) => ({ alarm: settingOnlyIf((at, last) => at >= last, alarm) }),
  },
  "early-alarm-is-not-set-again": {
    noticedBy: "an alarm that rings sets the next",
    ports: ({ alarm }) => ({ alarm: settingOnlyIf((at, last) => at !== last, alarm) }),
  },
  "saves-after-sending": {
    noticedBy: "a change is saved before it is sent",
    ports({ store, sockets, world }) {
      const waiting = [];
      const put = (...row) => (sockets.surviving().length > 1 ? waiting.push(row) : store.put(...row));
      return {
        store: { ...store, put },
        // Each event starts by asking the time.
        world() {
          for (const row of waiting.splice(0)) store.put(...row);
          return world();
        },
      };
    },
  },
};

/** `spoil` is given what a move in turns changed, and the game's state before it. */
function afterMove(spoil) {
  return (room, member, command, world) => {
    const change = RULES.applyCommand(room, member, command, world);
    const isMove = command.type === "move" && room.stage.kind === "turns" && change.room;
    return isMove ? spoil(change, room.stage.state) : change;
  };
}

const withState = (room, state) => ({ ...room, stage: { ...room.stage, state } });

/** `spoil` is given each set of a face-up deal, in turns or on every board of a race. */
function dealingSets(spoil) {
  const spoilt = (state) => (state.sets ? { ...state, sets: state.sets.map(spoil) } : state);
  return (room, member, command, world) => {
    const change = RULES.applyCommand(room, member, command, world);
    if (command.type !== "deal" || !change.room) return change;
    const { stage } = change.room;
    if (stage.kind === "turns") return { ...change, room: withState(change.room, spoilt(stage.state)) };
    const boards = allBoards(change.room).map((board) => ({ ...board, state: spoilt(board.state) }));
    return { ...change, room: withBoards(change.room, boards, world.now) };
  };
}

const tokenOf = ({ members }, id) => members.find((member) => member.id === id)?.token;

function keeping(field, apply) {
  return (room, ...rest) => {
    const change = apply(room, ...rest);
    return change.room === room ? change : { ...change, room: { ...change.room, [field]: room[field] } };
  };
}

function tellingEveryone(textOf) {
  return (before, change, now) => {
    const updates = RULES.broadcast(before, change, now);
    const isRace = [before, change.room].some(({ stage }) => stage.kind === "race");
    return updates && !isRace ? { ...updates, everyone: textOf(updates) } : updates;
  };
}

function settingOnlyIf(isSet, alarm) {
  let last = 0;
  return {
    set(at) {
      if (!isSet(at, last)) return;
      last = at;
      alarm.set(at);
    },
  };
}
