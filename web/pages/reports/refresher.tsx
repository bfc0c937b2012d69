import { type LastingRoom, readLastingRooms } from "../../device/lasting-rooms.ts";
import { type ListedReport, reportId } from "../../device/reports.ts";
import { ReportKeeper } from "../../room/report/latest.tsx";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { useVisit } from "../../session/visit.ts";

/** A report that was kept while its game was open is brought up to date, if this device has the key to its room. */
export function Refresher({ id, report }: ListedReport) {
  const isItsRoom = ({ owns, longCode }: LastingRoom) => owns && reportId(longCode, report) === id;
  const room = report.endedAt === null && readLastingRooms().find(isItsRoom);
  return room ? <AsOwner key={id} {...room} /> : null;
}

function AsOwner({ longCode, token, name, presents }: LastingRoom) {
  const session = useSession(socketTo(longCode), presents ? { type: "present", token } : { type: "join", token, name });
  const visit = useVisit(session);
  return visit && <ReportKeeper visit={visit} />;
}
