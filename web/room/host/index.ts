// What only a host sees. It is one chunk, which `useHostParts` fetches for whoever becomes the host.
import { DealForm } from "../deal-form.tsx";
import { SpareQuestion } from "../spare-question.tsx";
import { AddBot, GameChoice } from "./lobby-tools.tsx";
import { PauseButton, RoomSwitches } from "./menu-tools.tsx";
import { NextGame } from "./next-game.tsx";
import { PresentButton } from "./present-button.tsx";

export default { PresentButton, AddBot, DealForm, GameChoice, NextGame, PauseButton, RoomSwitches, SpareQuestion };
