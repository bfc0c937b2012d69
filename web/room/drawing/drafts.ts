// What this device has drawn in a round. It is saved after every stroke, and sent once it is done and the room can be reached.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Stroke } from "../../../src/games/drawing.ts";
import type { Prompt } from "../../../src/protocol/drawing.ts";
import { deviceStore } from "../../device/storage.ts";
import type { Session } from "../../session/session.ts";
import { fitMessage } from "./fit-message.ts";

export interface Draft {
  prompt: Prompt;
  /** When its round began. */
  round: number;
  strokes: Stroke[];
  name?: string;
  /** It is "done" until the room has it. One with no strokes is a pass. */
  state: "open" | "done" | "sent";
}

const KEY = "drawings";
const changes = signal(0);

/** They are read afresh each time, since another tab may be drawing too. */
export function draftsOf(round: number): Draft[] {
  void changes.value;
  const stored = deviceStore.read(KEY);
  return Array.isArray(stored) ? stored.filter((draft) => draft?.round === round) : [];
}

export function draftFor(prompt: Prompt, round: number): Draft {
  return (
    draftsOf(round).find((draft) => draft.prompt.id === prompt.id) ?? { prompt, round, strokes: [], state: "open" }
  );
}

/** Those of any earlier round go. */
export function changeDraft({ prompt, round }: Draft, change: (draft: Draft) => Partial<Draft>): void {
  const [draft, all] = [draftFor(prompt, round), draftsOf(round)];
  const place = all.findIndex((other) => other.prompt.id === prompt.id);
  all[place < 0 ? all.length : place] = { ...draft, ...change(draft) };
  deviceStore.write(KEY, all);
  changes.value++;
}

export function forgetDrafts(): void {
  deviceStore.write(KEY, []);
}

/** Sends each draft that is done. One whose answer is lost with the connection is sent again on the next. */
export function useHandingIn(session: Session, round: number): void {
  const online = session.online.value;
  const sending = useRef(new Set<string>()).current;
  const due = draftsOf(round).filter(({ state }) => state === "done");
  useEffect(() => {
    for (const draft of online ? due : []) {
      const { prompt, strokes, name } = draft;
      if (sending.has(prompt.id)) continue;
      sending.add(prompt.id);
      session.send({ type: "drawing", prompt: prompt.id, strokes: fitMessage(strokes), name }).then(() => {
        sending.delete(prompt.id);
        const isAnswered = session.online.peek() && session.room.peek()?.drawing?.startedAt === round;
        // A title may have been given meanwhile.
        if (isAnswered) changeDraft(draft, (now) => (now.name === name ? { state: "sent" } : {}));
      });
    }
  });
}
