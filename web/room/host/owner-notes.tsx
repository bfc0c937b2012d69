import { move } from "#words/home";
import * as words from "#words/lasting";
import type { Visit } from "../../session/visit.ts";
import { Link } from "../../ui/buttons.tsx";
import { ReportButton } from "../report/latest.tsx";
import { SpareQuestion } from "../spare-question.tsx";

/** For the owner of a game that goes on without them. Safari clears its storage after a week away, and their key with it. */
export function OwnerNotes({ visit }: { visit: Visit }) {
  return (
    <>
      <ReportButton visit={visit} />
      <p class="quiet">
        {words.keyIsHere} <Link to="/move">{move}</Link>
      </p>
      <SpareQuestion visit={visit} hasBest />
    </>
  );
}
