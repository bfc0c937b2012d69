import { clsx } from "clsx";
import { useEffect, useMemo, useState } from "preact/hooks";
import words from "#words/move";
import { askToKeepStorage } from "../../device/persistence.ts";
import { useFragment, useTabTitle } from "../../links/link-page.tsx";
import { useInviteOrigin } from "../../session/invites.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { dayOf } from "../../ui/calendar.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import {
  type DeviceExport,
  type Fault,
  importAll,
  LARGEST_FILE,
  preview,
  type ReadResult,
  readFile,
  readLink,
  writeFile,
  writeLink,
} from "./device-export.ts";
import styles from "./move-page.module.css";

/** The longest link that is offered, in characters. Few apps carry a longer message whole. */
const LONGEST_LINK_OFFERED = 30_000;

/** `/move` takes this device's things away, or brings another's: by a file, a pasted link, or a link that leads here. */
export default function MovePage() {
  useTabTitle(words.title);
  const fragment = useFragment();
  return <Move key={fragment} fragment={fragment} />;
}

function Move({ fragment }: { fragment: string }) {
  const [read, setRead] = useState(() => (fragment ? readLink(fragment) : null));
  if (read && "exported" in read) return <Preview {...read} />;
  const importSection = <ImportSection fault={read?.fault} onRead={setRead} />;
  return (
    <MessagePage>
      <Heading>{words.title}</Heading>
      {fragment ? importSection : <p>{words.what}</p>}
      <ExportSection />
      {!fragment && importSection}
      <StorageNote />
      <Link to="/">{words.goHome}</Link>
    </MessagePage>
  );
}

function ExportSection() {
  const url = `${useInviteOrigin()}/move#${useMemo(writeLink, [])}`;
  const fits = url.length <= LONGEST_LINK_OFFERED;

  function save(): void {
    const href = URL.createObjectURL(new Blob([writeFile()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `matchbox-${dayOf(new Date())}.json` }).click();
  }

  return (
    <section class={clsx("stack", styles.way)}>
      <h2>{words.fromHere}</h2>
      {!fits && <p>{words.tooMuchForALink}</p>}
      <div class="row">
        {fits && <ShareButton label={words.sendLink} look="button" content={{ url }} copied={words.copied} />}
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
        aria-label={words.pasteLink}
        placeholder={words.pasteLink}
        onInput={(event) => paste(event.currentTarget.value)}
      />
      <FileButton label={words.openFile} onFile={async (file) => onRead(await readFile(file))} />
    </section>
  );
}

function StorageNote() {
  const [isPromised, setIsPromised] = useState(false);
  useEffect(() => void askToKeepStorage().then(setIsPromised), []);
  return <small class="quiet">{isPromised ? words.browserKeeps : words.browserMayClear}</small>;
}

function Preview({ exported, hasUnknownParts }: { exported: DeviceExport; hasUnknownParts: boolean }) {
  const [lines] = useState(() => preview(exported));
  const [stage, setStage] = useState<"offered" | "added" | "notKept">("offered");

  function add(): void {
    setStage(importAll(exported) ? "added" : "notKept");
    askToKeepStorage();
  }

  const isOffered = stage === "offered" && lines.length > 0;
  return (
    <MessagePage key={stage}>
      <Heading>{lines.length > 0 ? words[stage] : words.nothingNew}</Heading>
      {lines.length === 0 && <p>{words.hasItAll}</p>}
      {stage === "notKept" && <p class="problem">{words.storageFull}</p>}
      {stage !== "notKept" && lines.length > 0 && (
        <ul class={styles.lines}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {hasUnknownParts && <p class="problem">{words.unknownParts}</p>}
      {isOffered && (
        <>
          <p class="quiet">{words.nothingLost}</p>
          <Button look="button primary" onClick={add}>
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
