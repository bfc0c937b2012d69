// Describes what happened in a frame, for a screen reader.
import * as words from "#words/face-up";
import type { FaceUp } from "../../../../src/games/match-maker/face-up/types.ts";
import type { Frame } from "../../../session/frames.ts";
import { findPlayer, type Viewpoint } from "../../../ui/players.tsx";
import { describeAttempt } from "../commentary.ts";
import { kindOf } from "../faces/list.ts";

export function announce(frame: Frame<FaceUp>, viewpoint: Viewpoint): string[] {
  const { view, events, before } = frame;
  const picks = events.map((pick) => {
    const say = pick.auto ? words.clockPicked : pick.member === viewpoint.you ? words.youPicked : words.theyPicked;
    return say({
      name: findPlayer(viewpoint.players, pick.member)?.name ?? "",
      face: kindOf(pick.text).name(pick).text,
    });
  });
  return [
    ...picks,
    ...describeAttempt(frame, viewpoint),
    ...(before && before.set !== view.set ? [words.newCards] : []),
  ];
}
