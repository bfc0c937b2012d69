import { useEffect, useMemo } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection.ts";
import { type Replay, replayOf } from "../replay/link.ts";

/**
 * The room's game that began at `startedAt`, played through from its record. It is asked for until it has come, and
 * then it stays, whatever the room goes on to.
 */
export function useRecord(connection: RoomConnection, startedAt: number): Replay | "awaited" | "gone" {
  const record = connection.record.value?.startedAt === startedAt ? connection.record.value : null;
  const onTable = connection.frame.value?.view.startedAt === startedAt;
  const asks = !record && onTable && connection.online.value;
  useEffect(() => {
    if (asks) connection.send({ type: "sync", record: true });
  }, [asks]);
  return useMemo(() => record && replayOf(record), [record]) ?? (onTable && !record ? "awaited" : "gone");
}
