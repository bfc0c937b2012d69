// A helping hand: lights reach the device of a helped player who is to move and nobody else, and are drawn only once.
import { GAMES } from "../../../src/games/list.ts";
import { modeOf } from "../../../src/room/modes/list.ts";
import { must } from "./must.ts";

const HAS_LIGHTS = /"(lit|lights)":|"drawn":{/;

export function checkHelp(step, notes, seen) {
  const { after, room, sent, sockets } = step;
  if (after.room.phase !== "playing") return;
  if (notes.lights?.deal !== room.stage.deal) notes.lights = { deal: room.stage.deal, shown: new Map() };

  for (const [text, { viewers }] of sent) {
    const mayHaveThem = (viewer) => helpAt(step, viewer) > 0;
    must(!HAS_LIGHTS.test(text) || [...viewers].every(mayHaveThem), "lights reach only a helped player who is to move");
  }
  const states = modeOf(room).states(room);
  for (const state of states.filter(({ lights }) => lights)) {
    const given = state.seats.map((seat) => seen(GAMES[room.game], state, seat, "hard"));
    must(!HAS_LIGHTS.test(JSON.stringify(given)), "no bot is given lights");
  }
  for (const { you, picture } of sockets) {
    const help = helpAt(step, you);
    const view = help > 0 && JSON.parse(after.game.kind === "race" ? picture.board : picture.game);
    if (view.status !== "playing") continue;
    const state = states.length > 1 ? states.find(({ seats }) => seats.includes(you)) : states[0];
    (state.sticks ? checkStickLights : checkCardLights)(view, state, help, notes.lights.shown);
  }
}

/** The most help of anyone whose move it is on this device. */
function helpAt({ after: { room, game }, attendance }, viewer) {
  if (game.kind === "race" && !room.seats.includes(viewer)) return 0;
  const movers = game.kind === "race" ? (game.teams?.[viewer] ?? [viewer]) : [game.active];
  const here = room.members.filter(({ id, out }) => movers.includes(id) && !out && attendance.deviceOf(id) === viewer);
  return Math.max(0, ...here.map(({ help = 0 }) => help));
}

function checkCardLights({ lit, up, gone, faces, columns, rows }, state, help, shown) {
  if (up.length !== 1) return must(!lit, "cards light up only after a first card");
  const first = up[0].card;
  const { questions, answers } = state.sets?.[state.set] ?? {};
  const pairAt = (card) => (faces ? (card % 2 ? answers : questions)[card >> 1] : state.cards[card]);
  const isLeft = (card) => card !== first && !gone.includes(card) && (!faces || card % 2 !== first % 2);
  const left = [...Array(columns * rows).keys()].filter(isLeft);
  const twin = left.find((card) => pairAt(card) === pairAt(first));
  const due = twin === undefined ? 0 : Math.min(4 - help, left.length);
  must(lit?.length === due && lit.every(isLeft), "three cards light up, or two");
  must(due === 0 || lit.includes(twin), "the twin is among the lights");
  must(String(lit) === String(left.filter((card) => lit.includes(card))), "the order of the lights tells nothing");

  const key = `${state.seats} ${state.set} ${first}`;
  shown.set(key, [...new Set([...(shown.get(key) ?? []), ...lit])].filter(isLeft));
  return must(shown.get(key).length <= 3, "lights are drawn only once");
}

function checkStickLights({ lit }, { seats, activeSeat, hands, sticks, log }, help, shown) {
  must(lit && (lit.card === null || hands[activeSeat].includes(lit.card)), "a card of their own lights up");
  must(sticks.some((stick) => String(stick) === String(lit.stick)) === (help === 2), "a stick lights up with a lot");
  const key = `${seats} ${log}`;
  shown.set(key, { ...lit, ...shown.get(key) });
  must(JSON.stringify({ ...shown.get(key), ...lit }) === JSON.stringify(shown.get(key)), "lights are drawn only once");
}
