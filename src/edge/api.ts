import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { renderSVG } from "uqr";
import * as v from "valibot";
import { GAME_IDS } from "../games/list.ts";
import { cryptoRandom } from "../live/crypto-random.ts";
import { newRoomSchema } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import { parseJson } from "../protocol/read-message.ts";
import { readRoomCode } from "../protocol/room-code.ts";
import type { Site } from "../protocol/server-messages.ts";
import type { AppEnv } from "./env.ts";
import { apiError } from "./errors.ts";
import { addressOf, findRoom, rememberRoom } from "./find-room.ts";
import { drawCode } from "./new-code.ts";
import { ownPagesOnly } from "./security.ts";

export const api = new Hono<AppEnv>().use(ownPagesOnly);

api.get("/health", (c) => c.json({ ok: true }));

api.get("/site", (c) => c.json({ inviteOrigin: inviteOrigin(c) } satisfies Site));

const smallBodies = bodyLimit({
  maxSize: LIMITS.bytes,
  onError: () => apiError("too-large", `A request's body may have at most ${LIMITS.bytes} bytes.`),
});

api.post("/rooms", smallBodies, async (c) => {
  const body = v.safeParse(newRoomSchema, parseJson(await c.req.text()));
  if (!body.success) {
    const games = GAME_IDS.join(" or ");
    return apiError(
      "bad-request",
      `Send JSON with a token (16 to 128 of A-Z, a-z, 0-9, _ and -) and a game (${games}).`,
    );
  }
  if (!(await c.env.NEW_ROOMS.limit({ key: addressOf(c) })).success) {
    return apiError("too-fast", "Too many rooms have been made from here. Try again in a minute.");
  }
  // There are over two million codes, so a second draw is rare.
  for (let draws = 0; draws < 10; draws++) {
    const code = drawCode(cryptoRandom);
    if (await c.env.ROOMS.getByName(code).create(code, body.output)) {
      rememberRoom(c, code);
      return c.json({ code }, 201);
    }
  }
  throw new Error("Ten codes in a row were taken");
});

api.get("/rooms/:code", async (c) => {
  const found = await findRoom(c, (room) => room.summary());
  if (found === "too-fast") return tooManyGuesses();
  return found ? c.json(found, 200, { "Cache-Control": "no-store" }) : noSuchRoom();
});

api.get("/rooms/:code/socket", async (c) => {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    return apiError("bad-request", "Open this address as a WebSocket.");
  }
  const found = await findRoom(c, async (room) => {
    const response = await room.fetch(c.req.raw);
    return response.webSocket ? response : null;
  });
  if (found === "too-fast") return tooManyGuesses();
  if (found) return found;
  // A browser cannot read a refused upgrade, but it can read a close code.
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.close(CLOSE.noSuchRoom, "There is no such room.");
  return new Response(null, { status: 101, webSocket: client });
});

// Drawn here so that no page has to load a QR library. It says nothing of whether the room exists.
api.get("/rooms/:code/qr.svg", (c) => {
  const code = readRoomCode(c.req.param("code"));
  if (!code) return noSuchRoom();
  const svg = renderSVG(`${inviteOrigin(c)}/join/${code}`, { border: 2, whiteColor: "#f7ecd0", blackColor: "#17282b" });
  return c.body(svg, 200, { "Content-Type": "image/svg+xml", "Cache-Control": "private, max-age=600" });
});

api.all("*", (c) => c.notFound());

function inviteOrigin(c: Context<AppEnv>): string {
  return c.env.INVITE_ORIGIN || new URL(c.req.url).origin;
}

function noSuchRoom(): Response {
  return apiError("no-such-room", "There is no room with that code. Check it with the host.");
}

function tooManyGuesses(): Response {
  return apiError("too-fast", "Too many wrong codes have been tried from here. Try again in a minute.");
}
