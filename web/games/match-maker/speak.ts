// Says cards aloud as they are turned or picked. It is fetched only for those who ask for that.
import { say } from "../../ui/speech.ts";
import { type Spoken, spokenFace } from "./faces/voice.ts";

export function sayCards(cards: Spoken[]): void {
  for (const card of cards) say(...spokenFace(card));
}
