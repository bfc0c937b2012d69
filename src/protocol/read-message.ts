import * as v from "valibot";
import { GAMES, type GameId } from "../games/list.ts";
import { type ClientMessage, clientMessageSchema } from "./client-messages.ts";
import { LIMITS } from "./limits.ts";
import { type Refusal, refuse } from "./refusals.ts";

export interface Reading {
  /** Found even in a message that is otherwise malformed, so that its refusal can repeat it. */
  ref: number | undefined;
  message: ClientMessage | Refusal;
}

export function isTooLarge(data: string | ArrayBuffer): boolean {
  if (typeof data !== "string") return data.byteLength > LIMITS.bytes;
  if (!hasMoreBytesThan(LIMITS.bytes, data)) return false;
  return hasMoreBytesThan(LIMITS.deckBytes, data) || Object(parseJson(data)).type !== "set-deck";
}

function hasMoreBytesThan(most: number, text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length * 3 <= most) return false;
  return text.length > most || new TextEncoder().encode(text).length > most;
}

/** Reads whatever arrived on a socket in a room that is set to `game`. It never throws. */
export function readMessage(data: string | ArrayBuffer, game: GameId): Reading {
  const json = typeof data === "string" ? parseJson(data) : undefined;
  if (typeof json !== "object" || json === null) return { ref: undefined, message: refuse("bad-message", "not-json") };
  const ref = "ref" in json && Number.isFinite(json.ref) ? Number(json.ref) : undefined;
  if (nestsDeeperThan(LIMITS.nesting, json)) {
    return { ref, message: refuse("bad-message", "too-deep", { most: LIMITS.nesting }) };
  }
  const parsed = v.safeParse(clientMessageSchema, json, { abortEarly: true });
  return { ref, message: parsed.success ? checkedByGame(parsed.output, game) : badField(parsed.issues) };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checkedByGame(message: ClientMessage, game: GameId): ClientMessage | Refusal {
  if (message.type === "deal") {
    const options = v.safeParse(GAMES[game].optionsSchema, message.options, { abortEarly: true });
    return options.success ? { ...message, options: options.output } : badField(options.issues, "options");
  }
  if (message.type === "choosing" && message.deal) {
    const options = v.safeParse(GAMES[game].optionsSchema, message.deal.options, { abortEarly: true });
    if (!options.success) return badField(options.issues, "deal.options");
    return { ...message, deal: { ...message.deal, options: options.output } };
  }
  if (message.type === "move" || (message.type === "prepare-move" && message.move !== null)) {
    const move = v.safeParse(GAMES[game].moveSchema, message.move, { abortEarly: true });
    return move.success ? { ...message, move: move.output } : badField(move.issues, "move");
  }
  return message;
}

function nestsDeeperThan(limit: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return limit === 0 || Object.values(value).some((inner) => nestsDeeperThan(limit - 1, inner));
}

/** Names the field and never its value, which might be a token. */
export function badField([issue]: [v.GenericIssue, ...v.GenericIssue[]], within?: string): Refusal {
  const field = [within, v.getDotPath(issue)].filter(Boolean).join(".");
  return refuse("bad-message", "bad-field", { field: field.slice(0, 40) || "type" });
}
