import { codeInUrl } from "../../src/protocol/room-code.ts";
import type { Identity } from "../device/identity.ts";
import { noteLastingRoom } from "../device/lasting-rooms.ts";
import type { Visit } from "../session/visit.ts";
import { navigate, path } from "../ui/navigation.ts";

/**
 * Notes this device's seat, for the home page and for Move. The five letters will soon open nothing, so the page moves to
 * the long code: a reload, a reconnection and an address that is copied then go on working.
 */
export default function followLastingRoom({ room, me, owning }: Visit, identity?: Identity): void {
  // While a presenter has names hidden, the room calls everyone by their picture.
  const named = me && { mark: me.mark, ...(!room.presenter?.namesHidden && { name: me.name }) };
  if (identity) noteLastingRoom({ ...identity, ...named }, room, owning);
  if (codeInUrl(path.value) !== room.longCode)
    navigate(`/${path.value.split("/")[1]}/${room.longCode}`, "replaceState");
}
