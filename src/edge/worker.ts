import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import * as words from "#words/edge";
import { api } from "./api.ts";
import type { AppEnv } from "./env.ts";
import { apiError, failure, logError } from "./errors.ts";
import { chooseLanguage, page } from "./pages.ts";
import { robots, sitemap, staticPage } from "./static-pages.ts";

export { RoomObject as Room } from "./room-object.ts";
export { SpareCopy } from "./spare-copy/object.ts";

const addStrictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // Safari before 15.4 does not count a page's own WebSockets as 'self'.
    connectSrc: ["'self'", (c) => new URL(c.req.url).origin.replace(/^http/, "ws")],
    // A photo is shown from memory, and never has an address on the server.
    imgSrc: ["'self'", "blob:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  referrerPolicy: "same-origin",
  // Not for subdomains: those of a custom domain are not ours to decide for.
  strictTransportSecurity: "max-age=31536000",
  xFrameOptions: "DENY",
  originAgentCluster: false,
});

// Not strict, so that a slash at the end of a route changes nothing.
export default new Hono<AppEnv>({ strict: false })
  .use(async (c, next) => {
    await next();
    // The answer to an upgrade is no page, and its headers cannot be changed.
    if (!c.res.webSocket) await addStrictHeaders(c, async () => {});
  })
  .route("/api", api)
  .get("/robots.txt", robots)
  .get("/sitemap.xml", sitemap)
  .get("*", chooseLanguage, staticPage, page)
  .notFound(() => apiError("not-found", words.notFound))
  .onError((error, c) => {
    logError(error, { path: c.req.path });
    return failure(error);
  });
