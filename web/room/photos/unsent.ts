// Photos that were chosen for the host, and not yet sent. They outlast their dialog, which a deal may close, and the
// page, which a phone may throw away while its camera is open.
import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { photoSchema } from "../../../src/games/artwork-checks.ts";
import { cardOf, type PhotoCard } from "../../decks/photos/cards.ts";
import { tabStore } from "../../device/storage.ts";

const KEY = "unsent-photos";

const stored = v.safeParse(v.array(photoSchema), tabStore.read(KEY));
const cards = signal(stored.success ? stored.output.map((photo) => cardOf(photo)) : []);

export const unsent = {
  cards: cards as ReadonlySignal<PhotoCard[]>,
  change(changed: PhotoCard[]): void {
    cards.value = changed;
    const photos = changed.map(({ photo }) => photo);
    tabStore.write(KEY, photos);
  },
};
