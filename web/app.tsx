import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import * as words from "#words/app";
import { withoutTail } from "../src/protocol/room-code.ts";
import JoinPage from "./pages/join/join-page.tsx";
import { Button } from "./ui/buttons.tsx";
import { path } from "./ui/navigation.ts";
import { DeadEnd, Loading } from "./ui/page.tsx";
import { Toast } from "./ui/toast.tsx";
import { useLoaded } from "./ui/use-loaded.ts";

/** An invite is how most people arrive, so it comes with the first script. Every other page is fetched when opened. */
const loadOtherPages = () => import("./other-pages.tsx");

export function App() {
  return (
    <>
      <CurrentPage key={path.value} />
      <Toast />
    </>
  );
}

function CurrentPage() {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  // Links are read without what a chat app or a sentence added.
  if (!error) return <PageAt address={withoutTail(path.value).toLowerCase()} />;
  const reload = (
    <Button look="button primary" onClick={() => location.reload()}>
      {words.reload}
    </Button>
  );
  return (
    <DeadEnd title={words.didNotWork} action={reload}>
      {words.ranIntoTrouble}
    </DeadEnd>
  );
}

function PageAt({ address }: { address: string }) {
  const [, code] = /^\/join\/(.+)/.exec(address) ?? [];
  const OtherPage = useLoaded(!code && loadOtherPages);
  useLayoutEffect(() => {
    if (code) document.title = words.tabTitle({ page: words.room });
  }, []);
  if (code) return <JoinPage param={code} />;
  return OtherPage ? <OtherPage address={address} /> : <Loading />;
}

/** While an input method is composing a word, Enter, Escape and the arrows are its own. */
function leaveKeysToInputMethod(event: KeyboardEvent): void {
  // Safari ends the composition before it reports the key that ended it, which then has only this code to tell by.
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopImmediatePropagation();
  if (event.key === "Enter" && event.isComposing) event.preventDefault();
}

addEventListener("keydown", leaveKeysToInputMethod, true);
