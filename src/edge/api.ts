import { type Context, Hono } from "hono";
import { renderSVG } from "uqr";
import * as v from "valibot";
import * as words from "#words/edge";
import { LANGUAGE } from "#words/language";
import { GAME_IDS } from "../games/list.ts";
import { newRoomSchema } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import { parseJson } from "../protocol/read-message.ts";
import { readRoomCode, shortCode } from "../protocol/room-code.ts";
import type { Site } from "../protocol/server-messages.ts";
import type { AppEnv } from "./env.ts";
import { apiError } from "./errors.ts";
import { ownerRoutes } from "./owner-routes.ts";
import { bodyUpTo } from "./requests.ts";
import { createRoom, findRoom, notFound } from "./room-codes.ts";
import { arePhotosOff, roomRequestRoutes } from "./room-requests.ts";
import { spareCopyRoutes } from "./spare-copy/routes.ts";

export const api = new Hono<AppEnv>();

// A browser names the page that asks. A request with no Origin comes from a program, which could name any.
api.use(async (c, next) => {
  const origin = c.req.header("Origin");
  const own = new URL(c.req.url);
  // The last is for a proxy in front that ends TLS: its pages are https, and its requests reach us as http.
  if (origin === undefined || origin === own.origin || origin === `https://${own.host}`) return next();
  return apiError("forbidden", words.otherSite);
});

api.get("/health", (c) => c.json({ ok: true }));

api.get("/site", (c) =>
  c.json({ inviteOrigin: inviteOrigin(c), ...(arePhotosOff(c.env) && { photosOff: true }) } satisfies Site),
);

api.post("/rooms", async (c) => {
  const body = await bodyUpTo(LIMITS.bytes, c.req.raw);
  if (!body) return apiError("too-large", words.bodyTooLarge({ most: LIMITS.bytes }));
  const room = v.safeParse(newRoomSchema, parseJson(await body.text()));
  if (!room.success) {
    const games = new Intl.ListFormat(LANGUAGE, { type: "disjunction" }).format(GAME_IDS);
    return apiError("bad-request", words.badNewRoom({ games }));
  }
  const longCode = await createRoom(c, room.output);
  return longCode ? c.json({ code: shortCode(longCode), longCode }, 201) : apiError("too-fast", words.tooManyRooms);
});

api.get("/rooms/:code", async (c) => {
  const found = await findRoom(c, readRoomCode(c.req.param("code")), (room, code) => room.summary(code));
  return found.kind === "found" ? c.json(found.answer, 200, { "Cache-Control": "no-store" }) : notFound(found);
});

api.get("/rooms/:code/socket", async (c) => {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") return apiError("bad-request", words.notASocket);
  const found = await findRoom(c, readRoomCode(c.req.param("code")), async (room, code) => {
    // A room is given none of the request's headers, since a cookie may hold the key to a spare copy.
    const response = await room.fetch(c.req.url, { headers: { Upgrade: "websocket", "Room-Code": code } });
    return response.webSocket ? response : null;
  });
  switch (found.kind) {
    case "found":
      return found.answer;
    case "no-such-room":
      return closedSocket(CLOSE.noSuchRoom, "There is no such room.");
    case "trouble":
      return closedSocket(CLOSE.trouble, "The room is in trouble.");
    case "too-fast":
      return apiError("too-fast", words.tooManyGuesses);
  }
});

// Drawn here so that no page has to load a QR library. It says nothing of whether the room exists.
api.get("/rooms/:code/qr.svg", (c) => {
  const code = readRoomCode(c.req.param("code"));
  if (!code) return apiError("no-such-room", words.noSuchRoom);
  const svg = renderSVG(`${inviteOrigin(c)}/join/${code}`, { border: 2, whiteColor: "#f7ecd0", blackColor: "#17282b" });
  return c.body(svg, 200, { "Content-Type": "image/svg+xml", "Cache-Control": "private, max-age=600" });
});

api.route("/rooms", roomRequestRoutes);

api.route("/", ownerRoutes);

api.route("/spare-copy", spareCopyRoutes);

api.all("*", (c) => c.notFound());

function inviteOrigin(c: Context<AppEnv>): string {
  return c.env.INVITE_ORIGIN || new URL(c.req.url).origin;
}

/** A browser cannot read a refused upgrade, but it can read a close code. The reason is for a programmer's console. */
function closedSocket(code: number, reason: string): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.close(code, reason);
  return new Response(null, { status: 101, webSocket: client });
}
