// One photo's card: what it shows, what it is called, and what matches it. However this is closed, the changes stand.
import { clsx } from "clsx";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/photos";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { cleanFace } from "../../../src/games/deck-checks.ts";
import { isBlank } from "../../../src/words/typed.ts";
import { fileOf } from "../../decks/artwork.ts";
import { cardOf, newPhotoFace, type PhotoCard } from "../../decks/photos/cards.ts";
import { type Cut, closeImage, jpegOf, openImage } from "../../decks/photos/cut.ts";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Cropper } from "./cropper.tsx";
import { nameOf, Tile, Tiles } from "./tiles.tsx";
import styles from "./card-dialog.module.css";

const WHOLE: Cut = { x: 0.5, y: 0.5, zoom: 1, turns: 0 };

type Match = "itself" | "word" | "photo";

interface CardDialogProps {
  card: PhotoCard;
  /** All of the deck's, if this card may be paired. */
  cards: PhotoCard[] | undefined;
  /** Whether the deck has room for another card. */
  hasRoom: boolean;
  /** `next` is another card from the same photo, to be opened in this one's place. */
  onClose(changed: PhotoCard, next?: PhotoCard): void;
  onTakeOut(): void;
}

export function CardDialog({ card, cards, hasRoom, onClose, onTakeOut }: CardDialogProps) {
  const { image, original, cut, setCut } = useOriginal(card);
  const [name, setName] = useState(card.photo.name ?? "");
  const [match, setMatch] = useState<Match>(card.partner ? "photo" : card.word ? "word" : "itself");
  const [word, setWord] = useState(card.word);
  const [partner, setPartner] = useState(card.partner);

  function changed(): PhotoCard {
    const jpeg = image && cut !== original.cut ? jpegOf(image, cut) : card.photo.jpeg;
    const photo = { ...card.photo, jpeg, name: typed(name) };
    const isSame = jpeg === card.photo.jpeg && photo.name === card.photo.name;
    return {
      ...card,
      ...(!isSame && { face: newPhotoFace(), photo, original: { ...original, cut } }),
      word: match === "word" ? typed(word ?? name) : undefined,
      partner: match === "photo" ? partner : undefined,
    };
  }

  function cutAnother(): void {
    const done = changed();
    onClose(done, { ...cardOf({ ...done.photo, name: undefined }), original: { ...original, cut } });
  }

  const close = () => onClose(changed());
  const others = cards?.flatMap((other, place) => (other.key === card.key ? [] : { ...other, place })) ?? [];
  return (
    <Dialog title={words.thisCard} onClose={close}>
      <Cropper image={image} cut={cut} onChange={setCut} />
      <Field label={words.name} hint={words.nameIsFor} value={name} onInput={setName} />
      {cards && (
        <Choice<Match>
          legend={words.matches}
          value={match}
          onChange={setMatch}
          choices={[
            { value: "itself", label: words.itself },
            { value: "word", label: words.aWord },
            ...(others[0] ? [{ value: "photo", label: words.another } as const] : []),
          ]}
        />
      )}
      {match === "word" && <Field label={words.word} value={word ?? name} onInput={setWord} />}
      {match === "photo" && (
        <Tiles label={words.another} small>
          {others.map(({ key, face, place }) => (
            <li key={key}>
              <Tile face={face} label={nameOf(face, place)} pressed={key === partner} onClick={() => setPartner(key)} />
            </li>
          ))}
        </Tiles>
      )}
      <Button look="button primary" onClick={close}>
        {words.done}
      </Button>
      <div class="links">
        {hasRoom && cut.zoom > 1 && (
          <Button look="text-button" onClick={cutAnother}>
            {words.cutAnother}
          </Button>
        )}
        <Button look="text-button" onClick={onTakeOut}>
          {words.takeOut}
        </Button>
      </div>
    </Dialog>
  );
}

/** What the card was cut from. A phone can take back a file that it has lent, and then there is only the card. */
function useOriginal({ original: chosen, photo }: PhotoCard) {
  const [card] = useState(() => ({ file: fileOf(photo), cut: WHOLE }));
  const [original, setOriginal] = useState(chosen ?? card);
  const [image, setImage] = useState<HTMLImageElement>();
  const [cut, setCut] = useState(original.cut);
  useEffect(() => {
    const opening = openImage(original.file);
    opening.then((opened) => {
      if (opened) return setImage(opened);
      setOriginal(card);
      setCut(card.cut);
    });
    return () => void opening.then((opened) => opened && closeImage(opened));
  }, [original]);
  return { image, original, cut, setCut };
}

function typed(text: string): string | undefined {
  return isBlank(cleanFace(text)) ? undefined : cleanFace(text);
}

interface FieldProps {
  label: string;
  hint?: string;
  value: string;
  onInput(text: string): void;
}

function Field({ label, hint, value, onInput }: FieldProps) {
  return (
    <label>
      <span class="eyebrow">{label}</span>
      <input
        class={clsx("field", styles.field)}
        dir="auto"
        autocomplete="off"
        autoCorrect="off"
        translate={false}
        maxLength={DECK_LIMITS.titleCharacters}
        placeholder={hint}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
