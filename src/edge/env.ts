import type { RoomObject } from "./room-object.ts";
import type { SpareCopy } from "./spare-copy/object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  ASSETS: Fetcher;
  ROOMS: DurableObjectNamespace<RoomObject>;
  SPARES: DurableObjectNamespace<SpareCopy>;
  NEW_ROOMS: RateLimit;
  WRONG_CODES: RateLimit;
  SPARE_COPY_USE: RateLimit;
  UPLOADS: RateLimit;
  /** Where other devices reach this server, if that is not the address at which the host opened it. */
  INVITE_ORIGIN?: string;
  /** Anything but "on" stops spare copies from being made or changed. */
  SPARE_COPIES?: string;
  /** Anything but "on" stops rooms from taking photos. */
  PHOTOS?: string;
  /** With this, whoever runs the site can delete any room. */
  OWNER_SECRET?: string;
  /** How to reach whoever runs the site. /privacy shows it as text. */
  CONTACT?: string;
}

export interface AppEnv {
  Bindings: Env;
}
