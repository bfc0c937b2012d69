// The room that this device was last in and has not left, as `setTabIdentity` notes it.

import { LIMITS } from "../../src/protocol/limits.ts";
import { shortCode } from "../../src/protocol/room-code.ts";
import { deviceIdentities, type Identity } from "./identity.ts";
import { deviceStore } from "./storage.ts";

/**
 * A room lives for a known time after anyone arrives, so there is no need to ask the server whether it still exists.
 */
export function lastRoom(now: number): Identity | undefined {
  const { code, at } = Object(deviceStore.read("room"));
  return now - at < LIMITS.idleHours * 3_600_000 ? deviceIdentities(code)[0] : undefined;
}

export function forgetLastRoom(code: string | undefined): void {
  if (code && lastRoom(Date.now())?.code === shortCode(code)) deviceStore.write("room", null);
}
