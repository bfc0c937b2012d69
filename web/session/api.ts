import type { NewRoom } from "../../src/protocol/client-messages.ts";
import type { ApiError, RoomSummary, Site } from "../../src/protocol/server-messages.ts";

const GIVE_UP_AFTER = 15_000;

export interface Failure {
  error: { code: ApiError["error"]["code"] | "unreachable"; message: string };
}

const UNREACHABLE: Failure = {
  error: { code: "unreachable", message: "Matchbox cannot be reached. Check your connection, and try again." },
};

export function createRoom(room: NewRoom): Promise<{ code: string } | Failure> {
  const headers = { "Content-Type": "application/json" };
  return request("/api/rooms", { method: "POST", headers, body: JSON.stringify(room) });
}

export function findRoom(code: string): Promise<RoomSummary | Failure> {
  return request(`/api/rooms/${code}`);
}

export function describeSite(): Promise<Site | Failure> {
  return request("/api/site");
}

function request<Answer>(path: string, init?: RequestInit): Promise<Answer | Failure> {
  return new Promise((resolve) => {
    setTimeout(resolve, GIVE_UP_AFTER, UNREACHABLE);
    fetch(path, init)
      .then((response) => response.json())
      .then(resolve, () => resolve(UNREACHABLE));
  });
}
