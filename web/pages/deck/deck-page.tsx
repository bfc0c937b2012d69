import { clsx } from "clsx";
import { useLayoutEffect, useMemo } from "preact/hooks";
import words from "#words/deck";
import { hasPhotos } from "../../../src/games/artwork.ts";
import { tabDraft } from "../../decks/drafts.ts";
import { decodeDeck } from "../../decks/link.ts";
import { type DeckRevision, readsTheSame } from "../../decks/revision.ts";
import { useKeptDecks } from "../../decks/store.ts";
import { newId } from "../../device/ids.ts";
import { BrokenLink, useFragment, useTabTitle } from "../../links/link-page.tsx";
import { Link } from "../../ui/buttons.tsx";
import type { PageProps } from "../../ui/navigation.ts";
import { DeadEnd, Loading, Logo, Page } from "../../ui/page.tsx";
import { goTo } from "./deck-layout.tsx";
import { Editor } from "./editor.tsx";
import { KeptDeckView, LinkedDeckView } from "./one-deck.tsx";
import { PhotoDeckView } from "./photo-deck.tsx";
import { Shelves } from "./shelves.tsx";
import { UndoNotes } from "./undo.tsx";
import styles from "./deck-page.module.css";

/**
 * `/deck` makes a new deck, and lists those on this device. `/deck/:id` is one of them, and `/deck/:id/edit` changes it.
 * `/deck/photos` begins a deck of photos, at `/deck/:id/photos`.
 * A fragment is a deck's link, yours or anyone's.
 */
export default function DeckPage({ param }: PageProps) {
  useTabTitle(words.title);
  const fragment = useFragment();
  const linked = useMemo(() => (fragment ? decodeDeck(fragment) : undefined), [fragment]);
  const decks = useKeptDecks();
  const [idInPath, action] = param.split("/");
  const isOfPhotos = !linked && decks?.some(({ id, deck }) => id === idInPath && hasPhotos(deck));
  useLayoutEffect(() => {
    if (param === "photos") goTo(`/deck/${newId()}/photos`, "replaceState");
    else if (isOfPhotos && action !== "photos") goTo(`/deck/${idInPath}/photos`, "replaceState");
  }, [isOfPhotos]);
  if (param === "photos" || (isOfPhotos && action !== "photos")) return <Loading />;
  if (linked && "fault" in linked) return <BrokenLink fault={linked.fault} words={words} />;

  const id = linked?.id ?? idInPath;
  if (id && !decks) return <Loading />;
  const kept = decks?.find((deck) => deck.id === id);

  function screen(link: DeckRevision | undefined) {
    if (!id) return <Editor shelves={decks && <Shelves decks={decks} />} />;
    if (action === "photos" && !link && (!kept || isOfPhotos)) return <PhotoDeckView id={id} kept={kept} />;
    if (action === "edit" && (kept || tabDraft(id))) return <Editor id={id} kept={kept} />;
    if (link && !(kept && readsTheSame(kept.deck, link.deck))) return <LinkedDeckView linked={link} kept={kept} />;
    return kept && <KeptDeckView kept={kept} />;
  }

  const shown = screen(linked);
  if (!shown) {
    const toDecks = (
      <Link to="/deck" look="button primary">
        {words.allDecks}
      </Link>
    );
    return (
      <DeadEnd title={words.notHere} action={toDecks}>
        {words.notHereAdvice}
      </DeadEnd>
    );
  }
  return (
    <Page key={fragment}>
      <div class={clsx("stack", styles.root)}>
        <Link to="/" look={styles.home}>
          <Logo look={styles.logo} />
        </Link>
        <UndoNotes about={action === "edit" ? undefined : id || "shelf"} />
        {shown}
      </div>
    </Page>
  );
}
