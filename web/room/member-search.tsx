import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/crowd";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import type { Player } from "../ui/players.tsx";

const LATEST = 6;

/** A long list of members, cut to you, the host, the bots and the latest to arrive. The rest are a search away. */
export default function MemberSearch({ visit, list }: { visit: Visit; list(members: Player[]): ComponentChildren }) {
  const { members, me, host } = visit;
  const [sought, setSought] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const wanted = searchable(sought);
  const shown = members.filter((member, index) =>
    wanted
      ? searchable(member.name).includes(wanted)
      : showsAll || member === me || member === host || member.bot || index >= members.length - LATEST,
  );
  return (
    <>
      <input
        class="field"
        type="search"
        autoCorrect="off"
        spellcheck={false}
        aria-label={words.find}
        placeholder={words.find}
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      {!wanted && (
        <Button look="button small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? words.showFewer : words.showAll({ count: members.length })}
        </Button>
      )}
      <p class={wanted ? "quiet" : "visually-hidden"} role="status">
        {wanted && words.found({ count: shown.length })}
      </p>
      {list(shown)}
    </>
  );
}

/** Drops case and accents, so that "jose" finds José. */
function searchable(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();
}
