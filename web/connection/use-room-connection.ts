import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keepScreenAwake } from "../device/wake-lock.ts";
import { connectToRoom, type Hello, type RoomConnection } from "./room-connection.ts";

/** One connection for the life of the component, with the screen kept awake. */
export function useRoomConnection(code: string, hello: Hello): RoomConnection {
  const [connection] = useState(() => connectToRoom(code, hello));
  useLayoutEffect(() => connection.close, []);
  useEffect(keepScreenAwake, []);
  return connection;
}
