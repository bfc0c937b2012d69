import { clsx } from "clsx";
import { MemberList } from "../../room/member-list.tsx";
import type { Visit } from "../../session/visit.ts";
import styles from "./tv-members.module.css";

/** A TV cannot be searched or scrolled, so it shows everyone, more tightly as they grow. */
export function TvMembers({ visit }: { visit: Visit }) {
  const { length } = visit.members;
  const list = clsx(styles.root, length > 4 && styles.many, length > 54 && styles.hall);
  const ofEach = { member: styles.member, mark: styles.mark, name: styles.memberName, ofPicture: styles.ofPicture };
  return <MemberList visit={visit} whole looks={{ list, ...ofEach }} />;
}
