import { clsx } from "clsx";
import { move } from "#words/home";
import * as words from "#words/privacy";
import { PHOTO_LIMITS } from "../../src/games/artwork.ts";
import { LIMITS, SPARE_COPY_DAYS } from "../../src/protocol/limits.ts";
import { Opening, type StaticPage } from "./document.tsx";
import styles from "./privacy.module.css";

interface Topic {
  title: string;
  where: string;
  howLong: string;
  sentences: string[];
  /** Where something can be done about it. */
  link?: { to: string; label: string };
}

/** All that docs/storage.md says is kept. A feature that keeps anything more adds a sentence here, or a topic. */
const TOPICS: Topic[] = [
  {
    title: words.room,
    where: words.onServer,
    howLong: words.roomLasts({ hours: LIMITS.idleHours }),
    sentences: [
      words.roomHolds,
      words.drawingsInRoom,
      words.roomIsSeenBy,
      words.roomLastsLonger({ days: LIMITS.keptDays }),
      words.roomReports,
    ],
  },
  {
    title: words.photos,
    where: words.photosAreIn,
    howLong: words.photosLast({ hours: PHOTO_LIMITS.hours }),
    sentences: [words.photosAreCut, words.photosAreSeenBy, words.photosAreNotIn],
  },
  {
    title: words.device,
    where: words.inBrowser,
    howLong: words.deviceLasts,
    sentences: [words.deviceHolds, words.deviceReports, words.deviceSendsNothing],
  },
  {
    title: words.spareCopy,
    where: words.onServerEncrypted,
    howLong: words.spareCopyLasts({ days: SPARE_COPY_DAYS }),
    sentences: [
      words.spareCopyHolds,
      words.spareCopyRooms,
      words.drawingsInCopy,
      words.spareCopyKey,
      words.spareCopyDeleting,
    ],
    link: { to: "/move", label: move },
  },
  {
    title: words.running,
    where: words.withProvider,
    howLong: words.runningLasts,
    sentences: [words.addresses, words.errors, words.provider],
  },
  {
    title: words.cookies,
    where: words.inBrowser,
    howLong: words.cookiesLast({ days: SPARE_COPY_DAYS }),
    sentences: [words.cookiesAre],
  },
  {
    title: words.links,
    where: words.inLink,
    howLong: words.linksLast,
    sentences: [words.linksHold, words.drawingsInNoLink],
  },
];

export const privacy: StaticPage = {
  name: words.title,
  title: words.title,
  description: `${words.inShort} ${words.whatFollows}`,
  Content: () => (
    <>
      <Opening title={words.title}>
        <b>{words.inShort}</b> {words.whatFollows}
      </Opening>
      <div class={styles.root}>
        {TOPICS.map((topic) => (
          <TopicPanel key={topic.title} {...topic} />
        ))}
      </div>
      <section class={clsx("panel stack", styles.questions)}>
        <h2>{words.questions}</h2>
        <p>{words.askTheOwner}</p>
        {/* The worker fills this in, or takes it out. */}
        <p hidden data-if-contact>
          <span class="eyebrow">{words.contact}</span> <bdi class={styles.contact} translate={false} data-contact />
        </p>
      </section>
    </>
  ),
};

function TopicPanel({ title, where, howLong, sentences, link }: Topic) {
  return (
    <section class={clsx("panel stack", styles.topic)}>
      <h2>{title}</h2>
      <dl class={styles.facts}>
        <dt>{words.where}</dt>
        <dd>{where}</dd>
        <dt>{words.howLong}</dt>
        <dd>{howLong}</dd>
      </dl>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {link && (
        <a class="button small" href={link.to}>
          {link.label}
        </a>
      )}
    </section>
  );
}
