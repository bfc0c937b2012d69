// What only a host sees. It is one chunk, which `useHostParts` fetches for whoever becomes the host.
import { SetUpScreen } from "../set-up/set-up.tsx";
import { SpareQuestion } from "../spare-question.tsx";
import { AddBot, GameChoice } from "./lobby-tools.tsx";
import { PauseButton, RoomSwitches } from "./menu-tools.tsx";
import { NextGame } from "./next-game.tsx";
import { PresentButton } from "./present-button.tsx";

export default { PresentButton, AddBot, SetUpScreen, GameChoice, NextGame, PauseButton, RoomSwitches, SpareQuestion };
