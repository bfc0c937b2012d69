// Says the names of pictures aloud, for a child who is learning them. It is off until someone asks for it.
import { LANGUAGE } from "#words/language";
import { succeeds } from "../device/succeeds.ts";
import { muted } from "./sound.tsx";

const RATE = 0.9;
const WHISPER = 0.35;

export const hasSpeech = "speechSynthesis" in window && "SpeechSynthesisUtterance" in window;

/** Resolves to `false` if the browser would not say it. Being muted or interrupted is no refusal. */
export function say(text: string, language: string = LANGUAGE): Promise<boolean> {
  return muted.value ? Promise.resolve(true) : speak(text, language, 1);
}

/** For a secret that someone has asked to hear. It is said even on a page that is muted. */
export function whisper(text: string, language: string): Promise<boolean> {
  return speak(text, language, WHISPER);
}

function speak(text: string, language: string, volume: number): Promise<boolean> {
  return new Promise((settle) => {
    const begun = succeeds(() => {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = language;
      utterance.rate = RATE;
      utterance.volume = volume;
      utterance.onstart = () => settle(true);
      utterance.onerror = ({ error }) => settle(error === "canceled" || error === "interrupted");
      // One name may wait for another, so that both cards of an attempt are heard. More would lag behind the game.
      if (speechSynthesis.pending) speechSynthesis.cancel();
      speechSynthesis.speak(utterance);
    });
    if (!begun) settle(false);
  });
}
