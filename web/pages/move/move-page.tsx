import { clsx } from "clsx";
import { useState } from "preact/hooks";
import words from "#words/move";
import { keptDecks } from "../../decks/store.ts";
import { readLastingRooms } from "../../device/lasting-rooms.ts";
import { saveFile } from "../../device/save-file.ts";
import { keptChanges, noteKeptChange, writesByOtherTabs } from "../../device/storage.ts";
import { addThings, type Parts, type Things } from "../../kept/things.ts";
import { useFragment, useTabTitle } from "../../links/link-page.tsx";
import { useInviteOrigin } from "../../session/invites.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { dayOf } from "../../ui/calendar.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Heading, Loading, MessagePage } from "../../ui/page.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useRead } from "../../ui/use-read.ts";
import { useWait } from "../../ui/use-wait.ts";
import {
  describeOwn,
  type Fault,
  LARGEST_FILE,
  preview,
  type ReadResult,
  readFile,
  readLink,
  writeFile,
  writeLink,
} from "./device-export.ts";
import { SpareSwitch } from "./spare-switch.tsx";
import styles from "./move-page.module.css";

/** `/move` takes this device's things away, or brings another's: by a file, a pasted link, or a link that leads here. */
export default function MovePage() {
  useTabTitle(words.title);
  const fragment = useFragment();
  return <Move key={fragment} fragment={fragment} />;
}

function Move({ fragment }: { fragment: string }) {
  const [read, setRead] = useState(() => (fragment ? readLink(fragment) : null));
  // A share sheet opens only straight after a tap, so the link is made beforehand, and again at every change.
  const own = useRead(readOwn, [writesByOtherTabs.value, keptChanges.value]);
  if (read && "things" in read) return <Preview {...read} />;
  if (!own) return <Loading />;
  const importSection = <ImportSection fault={read?.fault} onRead={setRead} />;
  return (
    <MessagePage>
      <Heading>{words.title}</Heading>
      {fragment ? importSection : <p>{words.whatMoves}</p>}
      <ExportSection {...own} />
      {!fragment && importSection}
      <section class={clsx("stack", styles.way)}>
        <SpareSwitch />
      </section>
      <Link to="/">{words.goHome}</Link>
    </MessagePage>
  );
}

const readOwn = async () => ({
  lines: await describeOwn(),
  fragment: await writeLink(),
  hasArtwork: (await keptDecks()).some(({ deck }) => deck.artwork),
  hasSeats: readLastingRooms().length > 0,
});

function ExportSection({ lines, fragment, hasArtwork, hasSeats }: Awaited<ReturnType<typeof readOwn>>) {
  const url = `${useInviteOrigin()}/move#${fragment}`;

  async function save(): Promise<void> {
    const text = await writeFile();
    // The other device would refuse such a file, perhaps when this one is gone.
    if (new Blob([text]).size > LARGEST_FILE) showToast(words.tooMuchForAFile);
    else saveFile(`matchbox-${dayOf(new Date())}.json`, "application/json", text);
  }

  return (
    <section class={clsx("stack", styles.way)}>
      <h2>{words.fromHere}</h2>
      <Lines lines={lines} />
      {hasSeats && <p>{words.seatsMove}</p>}
      {!fragment && <p>{words.tooMuchForALink}</p>}
      {fragment && hasArtwork && <p>{words.artworkByFile}</p>}
      <div class="row">
        {fragment && <ShareButton label={words.sendLink} look="button" content={{ url }} copied={words.copied} />}
        <Button onClick={save}>{words.saveFile}</Button>
      </div>
    </section>
  );
}

function ImportSection({ fault, onRead }: { fault: Fault | undefined; onRead(read: ReadResult | null): void }) {
  function paste(text: string): void {
    onRead(!text ? null : text.includes("/move#") ? readLink(text) : { fault: "not-ours" });
  }

  return (
    <section class={clsx("stack", styles.way)}>
      <h2>{words.toHere}</h2>
      {fault && (
        <p class="problem" role="alert">
          {fault === "too-large" ? words.tooLarge({ megabytes: LARGEST_FILE / 1e6 }) : words[fault]}
        </p>
      )}
      {/* An app on the home screen has storage of its own, and links do not open in it. */}
      <input
        class="field"
        dir="ltr"
        autocomplete="off"
        autoCorrect="off"
        aria-label={words.pasteLink}
        placeholder={words.pasteLink}
        onInput={(event) => paste(event.currentTarget.value)}
      />
      <FileButton label={words.openFile} onFile={async (file) => onRead(await readFile(file))} />
    </section>
  );
}

function Lines({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <ul class={styles.lines}>
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}

function Preview({ things, unknownParts }: { things: Things; unknownParts: Parts }) {
  const lines = useRead(() => preview(things), []);
  const [stage, setStage] = useState<"offered" | "added" | "notKept">("offered");
  const [, wait] = useWait();
  if (!lines) return <Loading />;

  function finish(isSaved: boolean): void {
    setStage(isSaved ? "added" : "notKept");
    noteKeptChange();
  }

  const isOffered = stage === "offered" && lines.length > 0;
  return (
    <MessagePage key={stage}>
      <Heading>{lines.length > 0 ? words[stage] : words.nothingNew}</Heading>
      {lines.length === 0 && <p>{words.hasItAll}</p>}
      {stage === "notKept" && <p class="problem">{words.storageFull}</p>}
      {stage !== "notKept" && <Lines lines={lines} />}
      {Object.keys(unknownParts).length > 0 && <p class="problem">{words.unknownParts}</p>}
      {isOffered && (
        <>
          <p class="quiet">{words.nothingLost}</p>
          <Button look="button primary" onClick={() => wait(() => addThings(things), finish)}>
            {words.add}
          </Button>
        </>
      )}
      {/* This link reloads the page, since some settings are read only as it loads. */}
      <a class={isOffered ? "text-button" : "button primary"} href="/">
        {isOffered ? words.notNow : words.goHome}
      </a>
    </MessagePage>
  );
}
