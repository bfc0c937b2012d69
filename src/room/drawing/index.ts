// Drawing the cards is something that players do before a deal. All that comes of it is the room's deck, and the phase
// stays `table` throughout. This is all that the rest of the room knows of it.
export { stopDrawing, whileDrawing } from "./clock.ts";
export { answerPrompt, finishDrawing, followArtists, startDrawing } from "./round.ts";
export { changedPrompts, drawingView, ownPrompts } from "./views.ts";
