// Faults put in on purpose, to show that the simulator notices them. Each is made in memory, as its file is loaded.
import { registerHooks } from "node:module";

export const BREAKS = {
  "stale-moves-count": {
    file: "src/room/match.ts",
    replace: "turn !== room.turn",
    with: "turn > room.turn",
  },
  "host-is-never-replaced": {
    file: "src/room/presence.ts",
    replace: "Math.min(handOver, ",
    with: "Math.min(",
  },
  "game-sets-no-alarm": {
    file: "src/room/apply.ts",
    replace: "Math.min(timerEndsAt(room), ",
    with: "Math.min(",
  },
  "outage-runs-the-clock": {
    file: "src/room/apply.ts",
    replace: "restartTimer(restartGrace(room, world.now), world)",
    with: "quietly(restartGrace(room, world.now))",
  },
  "view-gives-the-twin-away": {
    file: "src/games/match-maker/view.ts",
    replace: "streak: state.streak,",
    with: "streak: state.streak, twin: state.cards.lastIndexOf(state.cards[state.up[0]]),",
  },
  "pair-scores-for-everyone": {
    file: "src/games/match-maker/rules.ts",
    replace: "seat === state.activeSeat ? pairs + 1",
    with: "seat >= state.activeSeat ? pairs + 1",
  },
  "cleared-table-is-not-sent": {
    file: "src/room/updates.ts",
    replace: "[room, before].some(",
    with: "[room].some(",
  },
  "tv-sees-a-hand": {
    file: "src/room/updates.ts",
    replace: "everyone: textFor(null)",
    with: "everyone: textFor(seats[0] ?? null)",
  },
  "seating-sorts-in-place": {
    file: "src/room/seating.ts",
    replace: "room.members.filter(isCandidate)",
    with: "room.members.sort(byClaimToASeat).filter(isCandidate)",
  },
};

export function breakOnLoad(fault) {
  registerHooks({
    load(url, context, nextLoad) {
      const loaded = nextLoad(url, context);
      if (!url.endsWith(`/${fault.file}`)) return loaded;
      const parts = String(loaded.source).split(fault.replace);
      if (parts.length !== 2) throw new Error(`${fault.file} has changed: it must hold "${fault.replace}" once.`);
      return { ...loaded, source: parts.join(fault.with) };
    },
  });
}
