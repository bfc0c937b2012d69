// What a game face up has in place of the usual. It is fetched only where there is one.
import "../faces/names.ts";
import { Board } from "./board.tsx";
import { announce } from "./commentary.ts";
import { Instructions } from "./instructions.tsx";

export default { Board, Instructions, announce };
