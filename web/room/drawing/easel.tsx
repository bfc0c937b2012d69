// One word being drawn: the word, the pad, and what can be done with it.
import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/drawing";
import { LANGUAGE } from "#words/language";
import { Button, Icon, Outline } from "../../ui/buttons.tsx";
import { Heading } from "../../ui/page.tsx";
import { Avatar, type Player } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { hasSpeech, whisper } from "../../ui/speech.ts";
import { showToast } from "../../ui/toast.tsx";
import { changeDraft, type Draft } from "./drafts.ts";
import { Inks, Pad } from "./pad.tsx";
import { TitleDialog, wordOf } from "./title.tsx";
import styles from "./easel.module.css";

const UNDO = "M8 5l-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-4";
const TICK = "M5 13l5 5 9-11";
/** In letters. */
const LONG_WORD = 9;

interface EaselProps {
  draft: Draft;
  /** Which of the artist's words this is, from 1, and how many they have. */
  place: { at: number; of: number };
  /** On a device that several share. */
  artist: Player | undefined;
  /** This word has had its share of the time. */
  isOverdue: boolean;
  isOffline: boolean;
  takesTitle: boolean;
}

export function Easel({ draft, place, artist, isOverdue, isOffline, takesTitle }: EaselProps) {
  const [colour, setColour] = useState(0);
  const [isTitling, setIsTitling] = useState(false);
  const { text, lang } = wordOf(draft.prompt);
  const isBlank = draft.strokes.length === 0;

  function finish(): void {
    playSound("place");
    changeDraft(draft, () => ({ state: "done" }));
  }
  const hear = () => whisper(text, lang ?? LANGUAGE).then((isSaid) => isSaid || showToast(words.noVoice));
  return (
    <>
      <div class={styles.prompt}>
        {artist && <Avatar player={artist} look={styles.mark} />}
        <Heading look={styles.heading}>
          <span class={clsx("eyebrow", styles.which, isOffline && styles.offline)}>
            {isOffline ? words.keepDrawing : words.drawThis(place)}
          </span>{" "}
          <bdi class={clsx(styles.word, text.length > LONG_WORD && styles.long)} translate={false} lang={lang}>
            {text}
          </bdi>
        </Heading>
        {hasSpeech && (
          <Button look={clsx("button small", styles.hear)} onClick={hear}>
            <Icon name="sound" />
            <span class="visually-hidden">{words.hearIt}</span>
          </Button>
        )}
      </div>
      <Pad
        look={styles.pad}
        strokes={draft.strokes}
        colour={colour}
        note={place.at === 1 && words.howItWorks}
        onStroke={(stroke) => changeDraft(draft, ({ strokes }) => ({ strokes: [...strokes, stroke] }))}
      />
      <div class={styles.tools}>
        <Inks colour={colour} onPick={setColour} />
        <div class={styles.buttons}>
          <Button onClick={() => changeDraft(draft, ({ strokes }) => ({ strokes: strokes.slice(0, -1) }))}>
            <Outline path={UNDO} />
            {words.undo}
          </Button>
          <Button
            look={clsx("button", !isBlank && "primary", !isBlank && isOverdue && styles.overdue)}
            onClick={isBlank ? () => showToast(words.drawSomething) : finish}
          >
            <Outline path={TICK} />
            {words.done}
          </Button>
        </div>
        {isBlank ? (
          <Button look={clsx("text-button", styles.aside)} onClick={finish}>
            {words.pass}
          </Button>
        ) : (
          <Button
            look={clsx("text-button", styles.aside, !takesTitle && styles.hidden)}
            onClick={() => setIsTitling(true)}
          >
            {draft.name ? words.changeTitle : words.addTitle}
          </Button>
        )}
      </div>
      {isTitling && <TitleDialog draft={draft} onClose={() => setIsTitling(false)} />}
    </>
  );
}
