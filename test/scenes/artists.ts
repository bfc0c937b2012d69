// People who draw a room's cards, and can tell what each is of. They cannot see, so a dot in the margin says it for them.
import { thingOn } from "../../src/games/drawing.ts";
import { doodle } from "../support/doodles.ts";
import { bestFlip } from "./guests.ts";

const [YELLOW, DOT_EVERY] = [3, 5];

export function newArtists() {
  const words = [];

  /** A word's second artist has another hand. */
  function strokesFor(word) {
    const isSecond = words.includes(word);
    if (!isSecond) words.push(word);
    return [...doodle(word, Number(isSecond)), { colour: YELLOW, points: [DOT_EVERY * words.indexOf(word), 255] }];
  }

  /** Has protocol clients draw all their words. */
  async function drawAll(clients, [...titles] = []) {
    for (const client of clients) {
      for (const { id, text } of await client.until(({ prompts }) => prompts)) {
        await client.do({ type: "drawing", prompt: id, strokes: strokesFor(text), name: titles.shift() });
      }
    }
  }

  /** Fetches the cards, and gives a way to choose a move as someone who knows each and forgets nothing. */
  async function lookAtCards({ socket, token }) {
    const address = socket.url.replace("ws", "http").replace(/socket$/, "get-artwork");
    const headers = { "Content-Type": "application/json" };
    const { artwork } = await (
      await fetch(address, { method: "POST", headers, body: JSON.stringify({ token }) })
    ).json();
    const wordOn = (face) =>
      artwork[face] ? words[Math.round(artwork[face].strokes.at(-1).points[0] / DOT_EVERY)] : (thingOn(face) ?? face);
    return ({ game, messages }) => {
      if (game.faces) {
        const [first] = game.faces;
        const isTwin = ({ card, text }) => card % 2 && wordOn(text) === wordOn(first.text);
        return { card: (game.up.length > 0 ? game.faces.find(isTwin) : first).card };
      }
      const seen = (events = []) => events.map(({ card, text }) => ({ card, picture: text && wordOn(text) }));
      return bestFlip({ game, messages: messages.map((message) => ({ ...message, events: seen(message.events) })) });
    };
  }

  return { strokesFor, drawAll, lookAtCards };
}
