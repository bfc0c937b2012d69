/** Starts a transport to a room, wherever that runs. The listener is never called before this has returned. */
export type OpenTransport = (listener: TransportListener) => Transport;

export interface Transport {
  /** Nothing is queued: what is sent while there is no connection is lost. */
  send(text: string): void;
  /** For after a message that always gets an answer: silence then means that the connection is dead. */
  expectAnswer(): void;
  /** Drops this connection, and makes another in a while. */
  retryLater(): void;
  close(): void;
}

export interface TransportListener {
  /** There is a new connection, on which the room does not know us yet. */
  opened(): void;
  heard(text: string): void;
  /** The connection is lost. Another is on its way, unless the transport was closed or `ended` follows. */
  dropped(closeCode?: number): void;
  /** The room closed it for good. */
  ended(closeCode: number): void;
}
