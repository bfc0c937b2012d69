import { useMemo, useState } from "preact/hooks";
import words from "#words/challenge";
import { challengeAFriend } from "#words/solo-stats";
import { itemAt } from "../../../src/games/item-at.ts";
import { Cover } from "../../games/cover.tsx";
import type { DailySettings, GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { type Challenge, decodeChallenge, encodeChallenge } from "../../links/challenge.ts";
import { BrokenLink, useFragment, useTabTitle } from "../../links/link-page.tsx";
import { ChallengeButton } from "../../solo/challenge-button.tsx";
import { resultOf, SoloScreen, StorageWarning, useSoloTable } from "../../solo/solo-screen.tsx";
import { Figures } from "../../table/solo-stats.tsx";
import { Button } from "../../ui/buttons.tsx";
import { dayOf, describeDay } from "../../ui/calendar.ts";
import { Heading, Loading, MessagePage } from "../../ui/page.tsx";
import { type Loader, useLoaded } from "../../ui/use-loaded.ts";
import { challengeDeal } from "./challenge-deal.ts";
import { ResultCard, SideBySide, soloResultOf, TwoColumns } from "./side-by-side.tsx";
import styles from "./challenge-page.module.css";

export default function ChallengePage() {
  const fragment = useFragment();
  const challenge = useMemo(() => decodeChallenge(fragment), [fragment]);
  useTabTitle(
    "fault" in challenge ? challengeAFriend : words.gameChallenge({ game: GAME_ENTRIES[challenge.game].title }),
  );
  if ("fault" in challenge) return <BrokenLink fault={challenge.fault} words={words} />;
  return <ChallengeOrReply key={fragment} challenge={challenge} />;
}

const loadNoPuzzle: Loader<DailySettings | null> = async () => ({ default: null });

function ChallengeOrReply({ challenge }: { challenge: Challenge }) {
  const { load, daily } = GAME_ENTRIES[challenge.game];
  const ui = useLoaded(load);
  const settings = useLoaded((challenge.day && daily) || loadNoPuzzle);
  if (!ui || settings === undefined) return <Loading />;
  if (challenge.results.length === 1) return <ChallengeScreens challenge={challenge} ui={ui} settings={settings} />;

  // A reply often lands in a group, where others may want a go.
  const again = encodeChallenge({ ...challenge, results: challenge.results.slice(1) });
  return (
    <SideBySide challenge={challenge} ui={ui}>
      <p class="quiet">{words.replaysSpoil}</p>
      <a class="button" href={`#${again}`}>
        {words.playItToo}
      </a>
    </SideBySide>
  );
}

interface ChallengeScreensProps {
  challenge: Challenge;
  ui: GameUi;
  settings: DailySettings | null;
}

/** A challenge's screens: the invitation, the game, and both results. */
function ChallengeScreens({ challenge, ui, settings }: ChallengeScreensProps) {
  const [{ deal, countsFor }] = useState(() => challengeDeal(challenge, settings, dayOf(new Date())));
  const table = useSoloTable(deal, ui);
  const [accepted, setAccepted] = useState(false);
  const { game } = challenge;
  const rival = itemAt(challenge.results, 0);

  if (table.frame.view.result && !table.lastLook) {
    const yours = resultOf(table.game);
    const reply = (name: string) => ({ ...challenge, results: [rival, { ...yours, name }] });
    return (
      <SideBySide challenge={reply(yours.name)} ui={ui} yours={1}>
        <StorageWarning soloGame={table.soloGame} />
        <ChallengeButton challengeFrom={reply} isReply />
      </SideBySide>
    );
  }

  if (accepted || table.isBegun) {
    const toBeat = words.toBeat({ count: soloResultOf(game, ui, rival)?.count ?? 0 });
    return (
      <SoloScreen table={table} banner={words.banner(rival)}>
        <Figures figures={[ui.soloResult(table.frame.view)?.figure, toBeat]} />
      </SoloScreen>
    );
  }

  const { title, blurb } = GAME_ENTRIES[game];
  return (
    <MessagePage>
      <div>
        <p class="eyebrow" translate={false}>
          {title}
        </p>
        <Heading>{words.challengesYou(rival)}</Heading>
      </div>
      <TwoColumns>
        <Cover game={game} look={styles.cover} />
        <ResultCard game={game} ui={ui} result={rival} />
      </TwoColumns>
      <p class="quiet">{blurb}</p>
      <p>{countsFor ? words.countsAsDaily({ date: describeDay(countsFor) }) : words.sameDeal}</p>
      <Button look="button primary" onClick={() => setAccepted(true)}>
        {words.play}
      </Button>
    </MessagePage>
  );
}
