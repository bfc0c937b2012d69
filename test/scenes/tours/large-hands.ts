import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, legalMoves } from "../../../src/games/matchstix/moves.ts";
import { bestStick, longNames } from "../guests.ts";

/** A move that matches nobody's card, if there is one, so that its maker draws. */
function miss(person) {
  const { sticks, hands } = person.game;
  const held = hands.flatMap(({ cards }) => cards);
  return legalMoves(sticks).find((move) => !held.includes(cardOf(afterMove(sticks, move)))) ?? bestStick(person);
}

/** Open hands that have grown large among a TV's scores, beside their owners' names and then under them. */
export async function largeHands({ gather, tv, show }) {
  const party = await gather("matchstix", longNames(7));
  const screen = await tv(party.code);
  async function showHandOf(size, scene) {
    await party.deal({ version: "standard", open: true, rounds: 1, clock: 0 });
    while (party.host.game.hands.every(({ count }) => count < size)) await party.move(miss);
    await show(scene, screen, `.matchstix-hands_tvHand li:nth-child(${size})`);
  }

  await showHandOf(7, "tv-six");
  for (const person of party.people.slice(3)) await party.sitOut(person);
  await showHandOf(9, "tv-three");
}
