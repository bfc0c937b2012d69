import type { Visit } from "../session/visit.ts";
import { GameSummary } from "./game-summary.tsx";
import { MemberList } from "./member-list.tsx";
import { NextStep, WaitingForHost } from "./next-step.tsx";
import { EndedEarly } from "./notices.tsx";
import { useHostParts } from "./parts.ts";

export function DealScreen({ visit, onBack }: { visit: Visit; onBack?: (() => void) | null }) {
  const Host = useHostParts(visit);
  return (
    <>
      <EndedEarly visit={visit} />
      {Host && <Host.SetUpScreen visit={visit} onBack={onBack} />}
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
