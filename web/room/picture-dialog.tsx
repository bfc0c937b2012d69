// Help for those who cannot read yet: a picture as their mark, and the cards' names said aloud.
import { useId, useState } from "preact/hooks";
import * as words from "#words/picture-dialog";
import { PICTURES } from "../../src/games/pictures.ts";
import { rememberHelp } from "../device/help.ts";
import { lastName, rememberName, withPicture } from "../device/identity.ts";
import { rememberPicture } from "../device/pictures.ts";
import { deviceStore } from "../device/storage.ts";
import { everyoneIn, type Visit } from "../session/visit.ts";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { namePicture, Picture } from "../ui/picture.tsx";
import { Avatar, findPlayer, type Player } from "../ui/players.tsx";
import { muted } from "../ui/sound.tsx";
import { hasSpeech, say } from "../ui/speech.ts";
import styles from "./picture-dialog.module.css";

export default function PictureDialog({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { me, mine } = visit;
  const [chosen, setChosen] = useState<string | null>(null);
  const player = findPlayer(mine, chosen) ?? me;
  if (!player) return null;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Speech sample={namePicture(player.mark ?? "red star")} />
      {mine.length > 1 && (
        <Choice
          legend={words.whose}
          value={player.id}
          onChange={setChosen}
          choices={mine.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <MarkChoice key={player.id} visit={visit} player={player} />
    </Dialog>
  );
}

function MarkChoice({ visit, player }: { visit: Visit; player: Player }) {
  const { session, me } = visit;
  const group = useId();
  // A choice is shown at once, so that arrow keys can run ahead of the room's answers.
  const [asked, setAsked] = useState<{ mark: string | null }>();
  const shown = asked ? asked.mark : (player.mark ?? null);
  const isTaken = (mark: string | null) => everyoneIn(visit).some((other) => other !== player && other.mark === mark);
  if (asked && (asked.mark === (player.mark ?? null) || isTaken(asked.mark) || !session.online.value))
    setAsked(undefined);

  function choose(mark: string | null): void {
    setAsked({ mark });
    session.send({ type: "set-mark", member: player.id, mark }).then((done) => done && remember(visit, player, mark));
    if (mark && deviceStore.read("speaks")) say(namePicture(mark));
  }

  const { mark: _, ...unmarked } = player;
  return (
    <fieldset class={styles.marks} style={{ "--colour": player.colour }}>
      <legend class="eyebrow">{player === me ? words.yourPicture : words.theirPicture(player)}</legend>
      <p class="quiet">{words.whatFor}</p>
      <div>
        {(player.goesByPicture || visit.room.presenter ? PICTURES : [null, ...PICTURES]).map((mark) => (
          <label key={mark}>
            <input
              type="radio"
              name={group}
              aria-label={mark ? namePicture(mark) : words.initial}
              checked={mark === shown}
              tabIndex={mark === shown ? 0 : -1}
              disabled={isTaken(mark)}
              onChange={() => choose(mark)}
            />
            <span>{mark ? <Picture name={mark} look={styles.picture} /> : <Avatar player={unmarked} />}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The picture is kept with its bearer's name, or in place of it if that was a picture. */
function remember({ me, place }: Visit, player: Player, mark: string | null): void {
  if (!player.goesByPicture) rememberPicture(player.name, mark);
  else if (mark && player === me && place === "server") {
    // A presenter's room hides a name that was typed, so only the device knows whether there is one.
    const last = withPicture(lastName());
    if (last.name === last.mark) rememberName(mark);
    rememberPicture(lastName(), mark);
    if (player.help) rememberHelp(lastName(), player.help);
  }
}

/** Turning it on says a `sample`, which shows whether the browser will. */
function Speech({ sample }: { sample: string }) {
  const [speaks, setSpeaks] = useState(deviceStore.read("speaks") === true);
  const [refused, setRefused] = useState(false);
  if (!hasSpeech) return <p class="quiet">{words.speechMissing}</p>;

  async function change(on: boolean): Promise<void> {
    deviceStore.write("speaks", on);
    setSpeaks(on);
    setRefused(on && !(await say(sample)));
  }

  const hint = muted.value ? words.speechMuted : refused ? words.speechRefused : words.speechHint;
  return (
    <div aria-live="polite">
      <Choice
        legend={words.speech}
        value={speaks}
        onChange={change}
        choices={[
          { value: false, label: words.off, hint: words.speechHint },
          { value: true, label: words.on, hint },
        ]}
      />
    </div>
  );
}
