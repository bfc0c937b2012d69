// What lets this device back in to watch the last room that it watched, once that is locked. A TV may be switched off
// between two games, so it is kept beyond the tab.
import { shortCode } from "../../src/protocol/room-code.ts";
import { deviceStore } from "./storage.ts";

export function watchPass(code: string): string | undefined {
  const kept = Object(deviceStore.read("watch-pass"));
  return kept.code === shortCode(code) && typeof kept.pass === "string" ? kept.pass : undefined;
}

export function keepWatchPass(code: string, pass: string): void {
  deviceStore.write("watch-pass", { code: shortCode(code), pass });
}
