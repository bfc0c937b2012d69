// Parts of a page whose link holds all that it shows in the fragment, which a browser never sends to the server.

import { useEffect, useState } from "preact/hooks";
import { tabTitle } from "#words/app";
import damage from "#words/links";
import { DeadEnd } from "../ui/page.tsx";
import type { LinkFault } from "./fragment.ts";

export function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setFragment(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}

/** Sets the tab's title for a page whose name is not in the first script, and so not in its route. */
export function useTabTitle(page: string): void {
  useEffect(() => {
    document.title = tabTitle({ page });
  }, [page]);
}

interface BrokenLinkProps {
  fault: LinkFault;
  /** Damage on the way reads the same for any link. The other faults are worded by each kind. */
  words: Record<Exclude<LinkFault | `${LinkFault}-advice`, keyof typeof damage>, string>;
}

export function BrokenLink({ fault, words }: BrokenLinkProps) {
  const all = { ...damage, ...words };
  return <DeadEnd title={all[fault]}>{all[`${fault}-advice`]}</DeadEnd>;
}
