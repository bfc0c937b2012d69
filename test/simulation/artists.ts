// What simulated members do while the cards are being drawn.
import { below, pick } from "../../src/games/random.ts";
import { facesIn } from "../../src/room/artwork.ts";

export const startDrawing = (random) => ({ type: "start-drawing", pairs: pick([1, 2, 3, 3, 5, 7], random) });

/** Now and then it is a pass. */
export function someDrawing(prompt, random) {
  const strokes =
    random() < 0.1 ? [] : [{ colour: below(8, random), points: [below(256, random), below(256, random)] }];
  return { type: "drawing", prompt, strokes, name: pick(["", "Rex"], random) };
}

/** Whether or not they are the sender's to send. */
export function anyAboutDrawing(room, random) {
  const [prompts, faces] = [room.stage.prompts ?? [{ id: "none" }], facesIn(room)];
  return pick(
    [
      someDrawing(pick(prompts, random).id, random),
      startDrawing(random),
      { type: "stop-drawing" },
      { type: "pause", paused: random() < 0.5 },
      ...faces.slice(0, 4).map((face) => ({ type: "take-out", face })),
    ],
    random,
  );
}
