import type { Visit } from "../session/visit.ts";
import { MemberList } from "./member-list.tsx";
import { WaitingForHost } from "./next-step.tsx";
import { EndedEarly } from "./notices.tsx";
import { useHostParts } from "./parts.ts";
import { TablePanel } from "./table-panel.tsx";

export function DealScreen({ visit, onBack }: { visit: Visit; onBack?: (() => void) | null }) {
  const Host = useHostParts(visit);
  return (
    <>
      <EndedEarly visit={visit} />
      {Host && <Host.SetUpScreen visit={visit} onBack={onBack} />}
      {!visit.hosting && (
        <TablePanel game={visit.room.game}>
          <WaitingForHost visit={visit} />
          <MemberList visit={visit} />
        </TablePanel>
      )}
    </>
  );
}
