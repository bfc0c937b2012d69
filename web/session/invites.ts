import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { tabStore } from "../device/storage.ts";
import { describeSite } from "./api.ts";
import type { Visit } from "./visit.ts";

const inviteOrigin = signal<string | null>(null);

/** Where other devices reach this server, which is not where the host does when they opened `localhost`. */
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

/** For a screen that strangers can see. It is a setting of this screen, and the room knows nothing of it. */
export const codeHidden = signal(tabStore.read("code-hidden") === true);

export function toggleCodeHidden(): void {
  codeHidden.value = !codeHidden.value;
  tabStore.write("code-hidden", codeHidden.value);
}
