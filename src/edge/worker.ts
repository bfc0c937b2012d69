export { app as default } from "./app.ts";
export { RoomObject as Room } from "./room-object.ts";
