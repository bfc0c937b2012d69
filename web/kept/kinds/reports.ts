// Reports on games that were hosted. They name people, so the spare copy has none.

import * as v from "valibot";
import * as words from "#words/kinds";
import { type KeptReport, keptReportSchema, reportTable } from "../../device/reports.ts";
import { changedKeys, type Kind, lowerBy, notAList } from "../kind.ts";

export const reports: Kind<KeptReport> = {
  carriers: ["file"],
  read: reportTable.read,
  update: reportTable.update,
  // Between two that were made at once, a deletion stands.
  choose: lowerBy((kept) => [-kept.madeAt, Number(kept.report !== null), JSON.stringify(kept)]),
  pack: (all) => all,
  schema: v.pipe(notAList, v.record(v.pipe(v.string(), v.regex(/^[a-f0-9]{16}$/)), keptReportSchema)),
  describe(before, after) {
    const count = changedKeys(before, after).filter((id) => after[id]?.report).length;
    return count > 0 ? [words.reports({ count })] : [];
  },
};
