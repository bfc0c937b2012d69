import { move } from "#words/home";
import * as words from "#words/lasting";
import type { Visit } from "../../session/visit.ts";
import { Link } from "../../ui/buttons.tsx";
import { KeyOffer } from "../key-question.tsx";
import { ReportButton } from "../report/latest.tsx";

/** For the owner of a game that goes on without them. */
export function OwnerNotes({ visit }: { visit: Visit }) {
  return (
    <>
      <ReportButton visit={visit} />
      <p class="quiet">
        {words.keyIsHere} <Link to="/move">{move}</Link>
      </p>
      <KeyOffer />
    </>
  );
}
