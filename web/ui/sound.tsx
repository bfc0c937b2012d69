import { signal } from "@preact/signals";
import * as words from "#words/ui";
import { deviceStore } from "../device/storage.ts";
import { succeeds } from "../device/succeeds.ts";
import { IconButton } from "./buttons.tsx";
import { type SoundName, TUNES, type Tune } from "./tunes.ts";

const MIDDLE_C = 261.63;
const LOUDNESS = 0.16;
const SILENCE = 0.0001;

export const muted = signal(deviceStore.read("muted") === true);

let audio: AudioContext | undefined;
let hasSpoken = false;

// Browsers allow audio only after a gesture, and iOS suspends it again whenever the phone locks.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, true);

function unlock(): void {
  // iOS keeps a page silent until it has once spoken during a gesture, and flips arrive from the room, outside any.
  if (!hasSpoken && deviceStore.read("speaks")) {
    hasSpoken = succeeds(() => speechSynthesis.speak(new SpeechSynthesisUtterance("")));
  }
  if (muted.value) return;
  succeeds(() => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  });
}

function toggleMute(): void {
  muted.value = !muted.value;
  deviceStore.write("muted", muted.value);
  if (muted.value && hasSpoken) speechSynthesis.cancel();
  unlock();
}

/** Plays a sound `higher` semitones above its usual pitch. It is dropped, never queued, while audio is locked. */
export function playSound(name: SoundName, higher = 0): void {
  succeeds(() => !muted.value && audio?.state === "running" && play(audio, TUNES[name], higher));
}

function play(audio: AudioContext, { wave, notes, step, ring, slide = 0 }: Tune, higher: number): void {
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const oscillator = audio.createOscillator();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(frequency(note + higher), start);
    oscillator.frequency.exponentialRampToValueAtTime(frequency(note + higher + slide), start + ring);
    const volume = audio.createGain();
    volume.gain.setValueAtTime(SILENCE, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + ring);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + ring);
  }
}

function frequency(semitones: number): number {
  return MIDDLE_C * 2 ** (semitones / 12);
}

export function MuteButton() {
  const label = muted.value ? words.unmute : words.mute;
  return <IconButton icon={muted.value ? "muted" : "sound"} label={label} onClick={toggleMute} />;
}
