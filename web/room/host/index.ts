// What only a host sees. It is one chunk, which `useHostParts` fetches for whoever becomes the host.
import { DealForm } from "../deal-form.tsx";
import { SpareQuestion } from "../spare-question.tsx";
import { AddBot, GameChoice } from "./lobby-tools.tsx";
import { PauseButton, RoomSwitches } from "./menu-tools.tsx";
import { NextGame } from "./next-game.tsx";

export default { AddBot, DealForm, GameChoice, NextGame, PauseButton, RoomSwitches, SpareQuestion };
