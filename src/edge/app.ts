import { Hono } from "hono";
import { api } from "./api.ts";
import type { AppEnv } from "./env.ts";
import { apiError, logError } from "./errors.ts";
import { pages } from "./pages.ts";
import { securityHeaders } from "./security.ts";

export const app = new Hono<AppEnv>()
  .use(securityHeaders)
  .route("/api", api)
  .route("/", pages)
  .notFound(() => apiError("not-found", "There is nothing at this address."))
  .onError((error, c) => {
    logError(error, { path: c.req.path });
    return apiError("server-error", "Something went wrong on our side. Please try again.");
  });
