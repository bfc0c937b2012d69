import * as words from "#words/knocking";
import { changeName } from "#words/player-tools";
import { goHome } from "#words/ui";
import { Button, Link } from "../ui/buttons.tsx";
import { useWindowKeys } from "../ui/hooks.ts";
import { Heading, MessagePage, stepByRemote } from "../ui/page.tsx";

interface KnockingProps {
  /** Someone is in the room to answer. */
  isHeard: boolean;
  onRename?: (() => void) | undefined;
}

/** The wait at the door of a locked room. The session goes on knocking, so there is nothing to tap. */
export default function Knocking({ isHeard, onRename }: KnockingProps) {
  useWindowKeys(stepByRemote);
  const mayBeTheirs = !isHeard && onRename;
  return (
    <MessagePage>
      <Heading>{words.knocked}</Heading>
      <p aria-live="polite">{isHeard ? words.hostWillAnswer : words.nobodyThere}</p>
      {mayBeTheirs && <p class="quiet">{words.onlyDevice}</p>}
      {mayBeTheirs && <Button onClick={onRename}>{changeName}</Button>}
      <Link to="/" look={mayBeTheirs ? "button" : "text-button"}>
        {mayBeTheirs ? words.newRoom : goHome}
      </Link>
    </MessagePage>
  );
}
