// Every screen and state of the app, as tours that reach them through a real server.

import { anytime } from "./tours/anytime.ts";
import { arrival, deadEnds } from "./tours/arriving.ts";
import { children } from "./tours/children.ts";
import { deck, faceUp } from "./tours/deck.ts";
import { deckPage } from "./tours/deck-page.ts";
import { door, standIn } from "./tours/door.ts";
import { drawing, drawingClass, drawingTablet } from "./tours/drawing.ts";
import { classResult, evening, rivals } from "./tours/evening.ts";
import { helpingHand } from "./tours/help.ts";
import { interruptions } from "./tours/interruptions.ts";
import { largeHands } from "./tours/large-hands.ts";
import { absence, crowd, dozen, memory, solo } from "./tours/match-maker.ts";
import { fullStix, solitary, stix } from "./tours/matchstix.ts";
import { news } from "./tours/news.ts";
import { daily, replay } from "./tours/no-room.ts";
import { onDevice } from "./tours/on-device.ts";
import { photos } from "./tours/photos.ts";
import { byPicture } from "./tours/pictures.ts";
import { presentedRace, presentedTurns } from "./tours/presenter.ts";
import { coach, puzzles } from "./tours/puzzles.ts";
import { classRace, hallRace, race } from "./tours/race.ts";
import { regular } from "./tours/regular.ts";
import { sharing } from "./tours/sharing.ts";
import { staticPages } from "./tours/static.ts";

/** A scene's name begins with its tour's. The longest come first, since tours are taken side by side. */
export const TOURS = Object.entries({
  memory,
  crowd,
  stix,
  "hall-race": hallRace,
  "presented-race": presentedRace,
  "presented-turns": presentedTurns,
  "class-race": classRace,
  race,
  anytime,
  evening,
  rivals,
  "class-result": classResult,
  deck,
  "face-up": faceUp,
  drawing,
  "drawing-class": drawingClass,
  "drawing-tablet": drawingTablet,
  absence,
  news,
  interruptions,
  door,
  "stand-in": standIn,
  dozen,
  sharing,
  solo,
  "full-stix": fullStix,
  "large-hands": largeHands,
  solitary,
  children,
  help: helpingHand,
  "by-picture": byPicture,
  arrival,
  "dead-end": deadEnds,
  "on-device": onDevice,
  regular,
  "deck-page": deckPage,
  photos,
  puzzles,
  coach,
  daily,
  replay,
  static: staticPages,
});

/** The fullest scene of each kind of screen. In `npm test`, only these get every size, setting and language. */
export const REPRESENTATIVE = [
  "arrival-home",
  "arrival-invite",
  "arrival-tv-code-pad",
  "memory-table",
  "memory-tv-tie",
  "crowd-lobby",
  "crowd-tv-lobby",
  "crowd-menu",
  "dozen-hard",
  "dozen-tv-hard",
  "dozen-final-count",
  "stix-lifted",
  "stix-review",
  "full-stix-open",
  "full-stix-tv-open",
  "class-race-board",
  "class-race-tv",
  "presented-race-lobby",
  "deck-board",
  "face-up-miss",
  "drawing-pad",
  "interruptions-claim",
  "deck-page-table",
  "regular-calendar",
  "puzzles-ladder",
  "daily-match-maker-result",
  "replay-match-maker",
];
