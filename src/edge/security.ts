import { createMiddleware } from "hono/factory";
import { secureHeaders } from "hono/secure-headers";
import { apiError } from "./errors.ts";

const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // Safari before 15.4 does not count a page's own WebSockets as 'self'.
    connectSrc: ["'self'", (c) => new URL(c.req.url).origin.replace(/^http/, "ws")],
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

export const securityHeaders = createMiddleware(async (c, next) => {
  await next();
  // The answer to an upgrade is no page, and its headers cannot be changed.
  if (!c.res.webSocket) await strictHeaders(c, async () => {});
});

/** A browser names the page that asks. A request with no Origin comes from a program, which could name any. */
export const ownPagesOnly = createMiddleware(async (c, next) => {
  const origin = c.req.header("Origin");
  const own = new URL(c.req.url);
  // The second is for a proxy in front that ends TLS: its pages are https, and its requests reach us as http.
  if (origin === undefined || origin === own.origin || origin === `https://${own.host}`) return next();
  return apiError("forbidden", "Pages of other sites cannot use this server.");
});
