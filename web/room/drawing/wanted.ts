// Whether this tab's host has chosen to draw a room's next cards. The home page can choose that before the room has a host.
import { tabStore } from "../../device/storage.ts";

export const wantsToDraw = (code: string): boolean => tabStore.read(`draws:${code}`) === true;

export const setWantsToDraw = (code: string, wants: boolean): void => void tabStore.write(`draws:${code}`, wants);
