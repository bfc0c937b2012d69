// Says the names of pictures aloud, for a child who is learning them. It is off until someone asks for it.
import { LANGUAGE } from "#words/language";
import type { FaceUp } from "../../src/games/match-maker/types.ts";
import { succeeds } from "../device/succeeds.ts";
import { nameFace } from "./picture.tsx";
import { muted } from "./sound.tsx";

const RATE = 0.9;

export const hasSpeech = "speechSynthesis" in window && "SpeechSynthesisUtterance" in window;

// iOS keeps a page silent until it has once spoken during a gesture. Flips arrive from the room, outside any gesture.
addEventListener("click", () => say(""), { capture: true, once: true });

/** Resolves to `false` if the browser would not say it. Being muted or interrupted is no refusal. */
export function say(text: string, language: string = LANGUAGE): Promise<boolean> {
  return new Promise((settle) => {
    if (muted.value) return settle(true);
    const begun = succeeds(() => {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = language;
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

/**
 * A deck does not say what language it is in, but some scripts give it away. A voice is silent at a script that is not
 * its own.
 */
const SCRIPTS = Object.entries({
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  el: /\p{sc=Greek}/u,
  he: /\p{sc=Hebrew}/u,
  th: /\p{sc=Thai}/u,
  ar: /\p{sc=Arabic}/u,
});

export function sayPictures(flips: readonly FaceUp[]): void {
  for (const name of flips.map(nameFace)) say(name, SCRIPTS.find(([, script]) => script.test(name))?.[0]);
}
