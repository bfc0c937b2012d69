import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { tabStore } from "../device/storage.ts";
import { describeSite } from "./api.ts";
import type { Visit } from "./visit.ts";

const inviteOrigin = signal<string | null>(null);

/**
 * The origin at which other devices reach this server. It differs from this page's when the host opened `localhost`.
 */
export function useInviteOrigin(place: Visit["place"] = "server"): string {
  useEffect(() => {
    // A game on the device asks the server nothing.
    if (inviteOrigin.value || place === "device") return;
    describeSite().then((site) => {
      if (!("error" in site)) inviteOrigin.value = site.inviteOrigin;
    });
  }, []);
  return inviteOrigin.value ?? location.origin;
}

/** Whether this screen hides the room's code, because strangers can see it. The room is not told. */
export const codeHidden = signal(tabStore.read("code-hidden") === true);

export function toggleCodeHidden(): void {
  codeHidden.value = !codeHidden.value;
  tabStore.write("code-hidden", codeHidden.value);
}
