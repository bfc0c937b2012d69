// The room that this device was last in and has not left, as `setTabIdentity` notes it.

import { LIMITS } from "../../src/protocol/limits.ts";
import { deviceIdentities, type Identity } from "./identity.ts";
import { deviceStore } from "./storage.ts";

/** A room outlasts anyone's arrival by a known time, so the server need not be asked. */
export function lastRoom(now: number): Identity | undefined {
  const { code, at } = Object(deviceStore.read("room"));
  return now - at < LIMITS.idleHours * 3_600_000 ? deviceIdentities(code)[0] : undefined;
}

export function forgetLastRoom(code: string | undefined): void {
  if (code && lastRoom(Date.now())?.code === code) deviceStore.write("room", null);
}
