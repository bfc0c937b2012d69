// A spare copy's cookie is its only secret: it both finds the copy and opens it. The server keeps no trace of it.
import type { Context } from "hono";
import { generateCookie, getCookie } from "hono/cookie";
import { SPARE_COPY_DAYS } from "../../protocol/limits.ts";

export const LASTS_SECONDS = SPARE_COPY_DAYS * 86_400;

/** Browsers take a cookie with the `__Host-` prefix only over HTTPS, and never from another subdomain. */
const NAMES = { secure: "__Host-spare-copy", plain: "spare-copy" };

export interface SpareCookie {
  secret: string;
  isSecure: boolean;
}

export function cookieOf(c: Context): SpareCookie | undefined {
  const secure = getCookie(c, NAMES.secure);
  const secret = secure ?? (c.req.url.startsWith("http:") ? getCookie(c, NAMES.plain) : undefined);
  return secret && /^[0-9a-f-]{72}$/.test(secret) ? { secret, isSecure: secure !== undefined } : undefined;
}

export function newCookie(c: Context): SpareCookie {
  // Behind a proxy that ends TLS, only the page's origin shows that it is on HTTPS.
  const isSecure = (c.req.header("Origin") ?? c.req.url).startsWith("https:");
  return { secret: crypto.randomUUID() + crypto.randomUUID(), isSecure };
}

/** `Lax`, so that a page opened from a link in a chat renews it too. */
export function setCookieHeader({ secret, isSecure }: SpareCookie, maxAge = LASTS_SECONDS): { "Set-Cookie": string } {
  const options = { httpOnly: true, sameSite: "Lax", secure: isSecure, maxAge } as const;
  return { "Set-Cookie": generateCookie(isSecure ? NAMES.secure : NAMES.plain, secret, options) };
}
