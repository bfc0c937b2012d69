import type { GameUi } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameSummary } from "./game-summary.tsx";
import { MemberList } from "./member-list.tsx";
import { NextStep, WaitingForHost } from "./next-step.tsx";
import { EndedEarly } from "./notices.tsx";

const loadDealForm = () => import("./deal-form.tsx");

/** Only a host fetches the choices, and does so on any screen between games, so that they are there when wanted. */
export function useDealForm({ hosting, room }: Visit) {
  return useLoaded(hosting && room.phase !== "playing" && loadDealForm);
}

export function DealScreen({ visit, game }: { visit: Visit; game: GameUi }) {
  const DealForm = useDealForm(visit);
  return (
    <>
      <EndedEarly visit={visit} />
      {DealForm && <DealForm visit={visit} game={game} />}
      {!visit.hosting && (
        <>
          <section class="panel stack">
            <GameSummary game={visit.room.game} />
            <MemberList visit={visit} />
          </section>
          <NextStep>
            <WaitingForHost visit={visit} />
          </NextStep>
        </>
      )}
    </>
  );
}
