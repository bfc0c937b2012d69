import { LIMITS } from "../../src/protocol/limits.ts";
import { rememberedPairs } from "./identity.ts";
import { deviceStore } from "./storage.ts";

/** Whoever next gives this name on this device gets this picture, or with `null` none. */
export function rememberPicture(name: string, mark: string | null): void {
  const others = rememberedPairs<string>("pictures").filter(([known]) => known !== name);
  deviceStore.write("pictures", [...(mark ? [[name, mark]] : []), ...others].slice(0, LIMITS.seats));
}
