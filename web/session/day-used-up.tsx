// A site on Cloudflare's free plan stops serving rooms once it has used its day's allowance, and so does one that has
// reached its spending cap. Files are still served.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import * as words from "#words/day-used-up";
import { LOCALE } from "#words/language";
import { Link } from "../ui/buttons.tsx";
import styles from "./day-used-up.module.css";

/** Sets the notice for those in a room, and gives the failure for those who are trying to get into one. */
export default function showDayUsedUp(notice: Signal<ComponentChildren>, answer: string) {
  // Nobody knows when a cap will be lifted, so no time is given.
  const isCap = answer.includes("spendingCap");
  const midnightInUtc = new Date().setUTCHours(24, 0, 0, 0);
  const time = new Intl.DateTimeFormat(LOCALE, { hour: "numeric", minute: "2-digit" }).format(midnightInUtc);
  notice.value = (
    <span class={styles.root}>
      <span>{isCap ? words.capInARoom : words.inARoom({ time })}</span>
      <Link to="/" look="button small">
        {words.playOnThisDevice}
      </Link>
    </span>
  );
  return { error: { code: "day-used-up", message: isCap ? words.capAtTheDoor : words.atTheDoor({ time }) } } as const;
}
