import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import sentences from "#words/api";
import type { ApiError, RoomSummary, Site } from "../../src/protocol/server-messages.ts";

const GIVE_UP_AFTER = 15_000;
/** Matches our own error code for a used-up daily allowance, and the number on Cloudflare's error page. */
const DAY_USED_UP = /day-used-up|\b1027\b/;

/**
 * The notice for people in a room. It is set when the server's daily allowance runs out, and cleared when a room
 * answers.
 */
export const dayUsedUp = signal<ComponentChildren>(null);

type FailureCode = ApiError["error"]["code"] | "unreachable";

export interface Failure {
  /** The message is the page's own, in its language. */
  error: { code: FailureCode; message: string };
}

export function findRoom(code: string): Promise<RoomSummary | Failure> {
  return request(`/api/rooms/${code}`);
}

export function describeSite(): Promise<Site | Failure> {
  return request("/api/site");
}

export function request<Answer>(path: string, init?: RequestInit): Promise<Answer | Failure> {
  return new Promise((resolve) => {
    const fail = (code: FailureCode) => {
      // Codes with no sentence are meant for programs. This page would get one only through a bug of ours.
      const worded: Partial<Record<FailureCode, string>> = sentences;
      resolve({ error: { code, message: worded[code] ?? sentences["server-error"] } });
    };
    setTimeout(fail, GIVE_UP_AFTER, "unreachable");
    fetch(path, init)
      .then(async (response) => {
        const text = await response.text();
        if (!response.ok && DAY_USED_UP.test(text))
          return resolve((await import("./day-used-up.tsx")).default(dayUsedUp, text));
        const answer = JSON.parse(text);
        return answer.error ? fail(answer.error.code) : resolve(answer);
      })
      .catch(() => fail("unreachable"));
  });
}
