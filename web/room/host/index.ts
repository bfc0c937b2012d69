// What only a host sees. It is one chunk, which `useHostParts` fetches for whoever becomes the host.
import { DeckBringer } from "../brought-deck.ts";
import { KeyQuestion } from "../key-question.tsx";
import { ReportButton, ReportKeeper } from "../report/latest.tsx";
import { SetUpScreen } from "../set-up/set-up.tsx";
import { SpareQuestion } from "../spare-question.tsx";
import { AddBot, GameChoice } from "./lobby-tools.tsx";
import { PauseButton, RoomSwitches } from "./menu-tools.tsx";
import { NextGame } from "./next-game.tsx";
import { OwnerLeaving } from "./owner-leaving.tsx";
import { OwnerNotes } from "./owner-notes.tsx";
import { PresentButton } from "./present-button.tsx";

export default {
  DeckBringer,
  KeyQuestion,
  OwnerLeaving,
  OwnerNotes,
  ReportButton,
  ReportKeeper,
  PresentButton,
  AddBot,
  SetUpScreen,
  GameChoice,
  NextGame,
  PauseButton,
  RoomSwitches,
  SpareQuestion,
};
