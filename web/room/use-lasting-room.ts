import { useEffect } from "preact/hooks";
import type { Identity } from "../device/identity.ts";
import type { Visit } from "../session/visit.ts";
import { useLoaded } from "../ui/use-loaded.ts";

const loadFollower = () => import("./follow-lasting-room.ts");

/** For any screen of a room on the server. One that has been made to last goes by its long code. A watcher has no `identity`. */
export function useLastingRoom(visit: Visit | null, identity?: Identity): void {
  const follow = useLoaded(visit?.room.code.includes("-") && loadFollower);
  useEffect(() => void (visit && follow?.(visit, identity)), [visit, follow]);
}
