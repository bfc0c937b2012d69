import { useEffect, useMemo, useState } from "preact/hooks";
import { DeadEnd } from "../screens/dead-end.tsx";
import type { LinkFault } from "./fragment.ts";
import { decodeReplay } from "./link.ts";
import { ReplayScreen } from "./replay-screen.tsx";

const FAULTS: Record<LinkFault, [title: string, advice: string]> = {
  empty: ["No game in this link", "A replay's link goes on after the #. Ask your friend to send the whole of it."],
  "cut-short": ["This link was cut short", "Its end is missing. Ask your friend to send the whole link again."],
  altered: ["This link was changed", "Part of it was altered on its way here. Ask your friend to send it again."],
  "too-large": ["This link is too large", "No game makes a link this long. Ask your friend to share the replay again."],
  newer: ["This replay is too new", "It was made by a later Matchbox than this one. Reload the page, and try again."],
  "not-a-game": ["This is not a real game", "The link does not hold a finished game that follows the rules."],
};

/** The game is in the link's fragment, which a browser never sends to the server. */
export default function ReplayPage() {
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setFragment(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const replay = useMemo(() => decodeReplay(fragment), [fragment]);
  if (!("fault" in replay)) return <ReplayScreen key={fragment} replay={replay} />;
  const [title, advice] = FAULTS[replay.fault];
  return <DeadEnd title={title}>{advice}</DeadEnd>;
}
