import { Hono } from "hono";
import { api } from "./api.ts";
import type { AppEnv } from "./env.ts";
import { apiError, logError } from "./errors.ts";
import { pages } from "./pages.ts";
import { securityHeaders } from "./security.ts";

// Not strict, since a link may gain a slash at its end on the way to a friend.
export const app = new Hono<AppEnv>({ strict: false })
  .use(securityHeaders)
  .route("/api", api)
  .route("/", pages)
  .notFound(() => apiError("not-found", "There is nothing at this address."))
  .onError((error, c) => {
    logError(error, { path: c.req.path });
    return apiError("server-error", "Something went wrong on our side. Please try again.");
  });
