// Says the names of pictures aloud, for a child who is learning them. It is off until someone asks for it.
import { LANGUAGE } from "#words/language";
import { allowed } from "../device/allowed.ts";
import { namePicture } from "./picture.tsx";
import { muted } from "./sound.tsx";

const RATE = 0.9;

export const hasSpeech = "speechSynthesis" in window && "SpeechSynthesisUtterance" in window;

// iOS keeps a page silent until it has once spoken during a gesture, and a flip comes from the room.
addEventListener("click", () => say(""), { capture: true, once: true });

/** Resolves to `false` if the browser would not say it. Being muted or interrupted is no refusal. */
export function say(text: string): Promise<boolean> {
  return new Promise((settle) => {
    if (muted.value) return settle(true);
    const begun = allowed(() => {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = LANGUAGE;
      utterance.rate = RATE;
      utterance.onstart = () => settle(true);
      utterance.onerror = ({ error }) => settle(error === "canceled" || error === "interrupted");
      // One name may wait for another, so that both cards of an attempt are heard. More would lag behind the game.
      if (speechSynthesis.pending) speechSynthesis.cancel();
      speechSynthesis.speak(utterance);
    });
    if (!begun) settle(false);
  });
}

export function sayPictures(flips: readonly { picture: string }[]): void {
  for (const { picture } of flips) say(namePicture(picture));
}
