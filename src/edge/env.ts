import type { RoomObject } from "./room-object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  ASSETS: Fetcher;
  ROOMS: DurableObjectNamespace<RoomObject>;
  NEW_ROOMS: RateLimit;
  WRONG_CODES: RateLimit;
  /** Where other devices reach this server, if that is not the address at which the host opened it. */
  INVITE_ORIGIN?: string;
}

export interface AppEnv {
  Bindings: Env;
}
