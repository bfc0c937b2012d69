import type { MemberId } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { hasHint, totalOf } from "./rules.ts";
import type { Seen, State, View } from "./types.ts";

export function view(state: State, ...held: MemberId[]): View {
  const { version, open, rounds, goal } = state.options;
  return {
    kind: "matchstix",
    version,
    open,
    round: state.packs.length,
    rounds,
    sticks: state.sticks,
    pile: state.pile.length,
    hands: state.seats.map((member, seat) => {
      const cards = itemAt(state.hands, seat);
      return open || held.includes(member) ? { member, count: cards.length, cards } : { member, count: cards.length };
    }),
    scores: state.seats.map((member, seat) => ({
      member,
      points: totalOf(state, seat),
      byRound: state.sheet.map((points) => itemAt(points, seat)),
    })),
    hints: state.hints,
    ...(hasHint(state) && { hinted: true }),
    ...(goal && { goal }),
  };
}

export function seen(state: State, seat: MemberId): Seen {
  return { seat, view: view(state, seat), movesSinceMatch: state.movesSinceMatch };
}
