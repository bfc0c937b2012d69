import type { RequestAnswer, RequestType } from "../../src/protocol/requests.ts";

/** Connects to a room, on the server or in the page. The listener is never called before this has returned. */
export type OpenTransport = (listener: TransportListener) => Transport;

export interface Transport {
  /** The room is across a network, and cannot tell by itself that this page is still there. */
  isRemote?: true;
  /** Nothing is queued: what is sent while there is no connection is lost. */
  send(text: string): void;
  /** For what is too large to send so. It rejects if the room cannot be reached. */
  request(type: RequestType, body: string): Promise<RequestAnswer | null>;
  /** Call this after sending a message that always gets an answer. Silence then means that the connection is dead. */
  expectAnswer(): void;
  /** Drops this connection, and makes another in a while. */
  retryLater(): void;
  close(): void;
}

export interface TransportListener {
  /** A new connection is open, and the room does not know yet who is on it. */
  opened(): void;
  heard(text: string): void;
  /** The connection is lost. Another is on its way, unless the transport was closed or `ended` follows. */
  dropped(closeCode?: number): void;
  /** The room closed the connection for good. */
  ended(closeCode: number, reason?: string): void;
}
